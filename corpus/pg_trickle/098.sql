-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, NULL, 3), (2, 3, 1);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) AS c FROM items GROUP BY ROLLUP (k, x);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE x = 2;
