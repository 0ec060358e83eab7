-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, 2), (1, 2, 2), (1, NULL, 1), (1, 2, 2);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) AS c FROM items GROUP BY ROLLUP (k, x);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x IS NULL;
