-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1, NULL), (2, 3, 3), (3, NULL, 3), (4, NULL, NULL), (5, 2, 3);
INSERT INTO sites VALUES (1, 1), (2, NULL), (3, 2);
-- view v1 DIFFERENTIAL
SELECT q.k, q.c, t.sid FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) q JOIN sites t ON t.k = q.k;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 2;
UPDATE sites SET k = 2 WHERE sid % 3 = 2;
DELETE FROM items WHERE k = 2;
UPDATE sites SET k = NULL WHERE k IS NULL;
-- step
INSERT INTO items VALUES (6, 3, 1), (7, 3, 1);
-- step
INSERT INTO sites VALUES (4, 2), (5, 1);
-- step
UPDATE sites SET k = 3 WHERE k = 3;
DELETE FROM sites WHERE k = 1;
INSERT INTO items VALUES (8, NULL, 2), (9, 2, 2), (10, NULL, 2);
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE k IS NULL;
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO sites VALUES (6, NULL), (7, 2), (8, NULL);
INSERT INTO sites VALUES (9, 3), (10, 2), (11, 3);
