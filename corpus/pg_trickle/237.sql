-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE sites (sid int, k int);
INSERT INTO items VALUES (1, 2, NULL), (3, 1, 3), (3, 3, 2);
INSERT INTO sites VALUES (2, NULL), (1, 1), (1, 3), (2, NULL);
-- view v1 IMMEDIATE
SELECT q.k, q.c, t.sid FROM (SELECT k, sum(x) AS c FROM items GROUP BY k) q JOIN sites t ON t.k = q.k;
-- step
INSERT INTO sites VALUES (1, 3), (1, NULL);
-- step
INSERT INTO sites VALUES (1, NULL), (3, NULL);
-- step
UPDATE sites SET k = NULL WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE k = 3;
UPDATE items SET k = 2 WHERE x = 2;
DELETE FROM sites WHERE k = 3;
INSERT INTO items VALUES (1, 1, NULL), (2, 3, 1);
-- step
INSERT INTO sites VALUES (1, 3), (3, 2), (1, 3);
DELETE FROM items WHERE x IS NULL;
UPDATE items SET k = NULL WHERE k = 1;
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
UPDATE items SET k = 3 WHERE k = 1;
UPDATE items SET k = 1 WHERE k = 3;
UPDATE sites SET k = NULL WHERE sid % 3 = 1;
