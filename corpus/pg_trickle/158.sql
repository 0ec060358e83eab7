-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (2, 2, 3), (3, 2, NULL), (3, 3, 2);
INSERT INTO sites VALUES (1, 1), (2, NULL), (2, NULL);
-- view v1 DIFFERENTIAL
SELECT q.k, q.c, t.sid FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) q JOIN sites t ON t.k = q.k;
-- step
DELETE FROM items WHERE x IS NULL;
UPDATE sites SET k = 1 WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
DELETE FROM items WHERE x = 2;
UPDATE sites SET k = 1 WHERE k = 1;
UPDATE sites SET k = 3 WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET x = NULL WHERE k = 1;
INSERT INTO sites VALUES (1, NULL), (1, 2);
-- step
INSERT INTO items VALUES (2, 3, 3), (1, 3, NULL);
-- step
UPDATE sites SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO sites VALUES (1, 1), (1, 3);
-- step
INSERT INTO items VALUES (3, NULL, 3), (2, 2, 3);
-- step
INSERT INTO sites VALUES (2, 3), (3, NULL);
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE sites SET k = 1 WHERE sid % 3 = 0;
-- step
INSERT INTO items VALUES (3, 2, 1), (2, 2, NULL), (1, 2, 1);
