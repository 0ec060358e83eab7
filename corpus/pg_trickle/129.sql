-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 1), (1, 3, 2), (3, 2, 3), (2, 2, 3);
-- view v1 IMMEDIATE
SELECT k, var_samp(x) AS a, stddev_samp(x) AS b FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x = 1;
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET x = 1 WHERE x = 2;
-- step
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 1, 2), (3, 3, 1);
