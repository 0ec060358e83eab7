-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, 2), (1, 1, NULL), (1, NULL, 3), (1, 1, 2), (3, 1, 3);
-- view v1 IMMEDIATE
SELECT k, var_pop(x) AS a, stddev_pop(x) AS b FROM items GROUP BY k;
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 3, 3), (3, 1, NULL), (3, 3, 3);
