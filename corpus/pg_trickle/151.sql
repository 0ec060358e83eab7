-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 2, NULL), (2, 1, 2), (3, 2, 2), (4, 2, NULL);
INSERT INTO sites VALUES (1, 3, 1), (2, 2, 3), (3, 3, 3), (4, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT sum(t.y) AS c FROM sites t WHERE t.y < i.x) q;
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET x = 2 WHERE k = 2;
INSERT INTO items VALUES (5, 2, NULL), (6, NULL, 3);
-- step
INSERT INTO items VALUES (7, 1, 2), (8, 2, NULL);
UPDATE sites SET y = NULL WHERE y IS NULL;
UPDATE sites SET y = 3 WHERE k = 1;
UPDATE sites SET y = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (9, NULL, 2), (10, 1, 3);
-- step
UPDATE sites SET k = 3 WHERE y = 1;
-- step
UPDATE sites SET y = NULL WHERE sid % 3 = 1;
UPDATE items SET x = 2 WHERE x = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (11, NULL, 3), (12, 2, NULL);
UPDATE sites SET y = 1 WHERE sid % 3 = 1;
INSERT INTO items VALUES (13, 2, 1), (14, 1, 2);
INSERT INTO sites VALUES (5, 1, 2), (6, NULL, NULL), (7, 1, 2);
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (15, 3, 2), (16, 2, 3);
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
INSERT INTO sites VALUES (8, 1, 1), (9, 3, 2);
-- step
DELETE FROM items WHERE k = 2;
INSERT INTO sites VALUES (10, 3, 2), (11, 2, 2);
