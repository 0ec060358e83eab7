-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (3, 1, 1), (2, NULL, NULL), (1, 3, 3), (3, 3, 2);
-- view v1 IMMEDIATE
SELECT k, var_pop(x) AS a, stddev_pop(x) AS b FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (1, 2, 1), (3, 2, 1);
-- step
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (2, 1, NULL), (3, 1, 3);
-- step
DELETE FROM items WHERE k IS NULL;
