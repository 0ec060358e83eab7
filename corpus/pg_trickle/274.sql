-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2), (2, 2), (3, NULL), (4, 1), (5, NULL);
INSERT INTO sites VALUES (1, 1, 2), (2, NULL, 2), (3, 2, 1), (4, 1, 3), (5, 1, 2);
-- view v1 DIFFERENTIAL
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
INSERT INTO sites VALUES (6, 3, 2), (7, 1, 2);
-- step
UPDATE sites SET y = 1 WHERE sid % 3 = 2;
UPDATE items SET k = 3 WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (8, NULL, 3), (9, NULL, 3), (10, NULL, 3);
INSERT INTO sites VALUES (11, 1, 3), (12, 3, 3), (13, 1, 3);
INSERT INTO sites VALUES (14, NULL, 1), (15, 2, 1);
INSERT INTO sites VALUES (16, 1, 2), (17, 2, 1);
-- step
UPDATE sites SET k = 1 WHERE y IS NULL;
-- step
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (6, 3), (7, 3), (8, 3);
INSERT INTO sites VALUES (18, 2, 3), (19, 1, 2);
UPDATE sites SET y = 1 WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (9, 3), (10, 1), (11, 3);
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO sites VALUES (20, 2, 1), (21, 3, 2);
-- step
DELETE FROM sites WHERE y IS NULL;
INSERT INTO items VALUES (12, 1), (13, 3);
UPDATE sites SET k = 1 WHERE k = 3;
INSERT INTO items VALUES (14, 2), (15, 3);
-- step
UPDATE items SET k = NULL WHERE id % 3 = 0;
