-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 2), (2, 1, NULL), (3, 2, 1);
-- view v1 IMMEDIATE
SELECT k, regr_slope(x, id) AS a, regr_intercept(x, id) AS b FROM items GROUP BY k;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
DELETE FROM items WHERE x = 3;
