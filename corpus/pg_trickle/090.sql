-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 3, 1), (3, 2, NULL), (1, 2, 3), (2, 1, 1);
INSERT INTO sites VALUES (2, 3), (2, NULL), (3, NULL), (1, NULL), (1, 3);
-- view v1 DIFFERENTIAL
SELECT q.k, q.c, t.sid FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) q JOIN sites t ON t.k = q.k;
-- step
UPDATE items SET x = 1 WHERE x = 2;
-- step
INSERT INTO sites VALUES (1, 2), (2, 3), (2, 2);
UPDATE sites SET k = 1 WHERE k IS NULL;
INSERT INTO items VALUES (2, 3, 3), (1, 1, NULL), (1, 3, 3);
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 1 WHERE k = 2;
-- step
DELETE FROM sites WHERE k = 2;
DELETE FROM sites WHERE sid % 3 = 2;
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO sites VALUES (2, NULL), (2, 3), (3, NULL);
INSERT INTO items VALUES (1, NULL, 3), (1, 1, 2), (3, NULL, 3);
UPDATE sites SET k = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 2 WHERE x = 2;
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE items SET k = NULL WHERE x = 3;
-- step
INSERT INTO sites VALUES (2, 3), (2, 2);
UPDATE sites SET k = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (3, 3, NULL), (1, 1, 1);
-- step
UPDATE sites SET k = 1 WHERE sid % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM sites WHERE sid % 3 = 2;
-- step
INSERT INTO sites VALUES (1, 3), (2, 3), (3, 3);
