-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 1, NULL), (3, NULL, 3), (2, 3, NULL);
-- view v1 IMMEDIATE
SELECT k, covar_pop(x, id) AS a, covar_samp(x, id) AS b FROM items GROUP BY k;
-- step
UPDATE items SET x = 1 WHERE x = 2;
-- step
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE k = 1;
