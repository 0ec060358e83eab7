-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, NULL), (2, NULL), (3, NULL), (4, 3);
INSERT INTO sites VALUES (1, 3, 2), (2, NULL, NULL), (3, 3, 2), (4, 2, NULL), (5, NULL, 1);
-- view v1 IMMEDIATE
SELECT i.id, i.k, q.y FROM items i LEFT JOIN LATERAL (SELECT t.y FROM sites t WHERE t.k = i.k ORDER BY t.y LIMIT 1) q ON true;
-- step
DELETE FROM sites WHERE sid % 3 = 2;
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
UPDATE items SET k = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (5, NULL), (6, 3);
-- step
INSERT INTO sites VALUES (6, 2, 3), (7, 2, 3);
-- step
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
UPDATE items SET k = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (7, NULL), (8, NULL);
INSERT INTO items VALUES (9, 1), (10, 1);
-- step
INSERT INTO items VALUES (11, 3), (12, NULL), (13, 3);
UPDATE sites SET k = NULL WHERE y = 1;
-- step
DELETE FROM items WHERE k = 1;
