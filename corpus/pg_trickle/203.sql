-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 1, NULL), (2, 1, 1), (3, 2, NULL);
INSERT INTO sites VALUES (1, 2), (2, 1), (3, 1), (4, NULL), (5, NULL);
-- view v1 DIFFERENTIAL
SELECT t.sid, q.k, q.c FROM sites t LEFT JOIN (SELECT k, min(x) AS c FROM items GROUP BY k) q ON t.k = q.k;
-- step
INSERT INTO sites VALUES (6, 2), (7, 1);
UPDATE items SET x = 3 WHERE k = 3;
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (4, NULL, 1), (5, NULL, 1), (6, NULL, 1);
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
DELETE FROM sites WHERE sid % 3 = 1;
UPDATE items SET k = NULL WHERE k = 2;
-- step
INSERT INTO items VALUES (7, 3, 2), (8, NULL, 1);
-- step
DELETE FROM items WHERE id % 3 = 1;
