-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (2, 2, NULL), (3, 3, 1), (3, 2, 2);
-- view v1 DIFFERENTIAL
SELECT var_pop(x) AS a, var_samp(x) FILTER (WHERE k > 1) AS b FROM items;
-- step
UPDATE items SET k = 2 WHERE x = 3;
-- step
UPDATE items SET k = 3 WHERE x IS NULL;
UPDATE items SET x = NULL WHERE k IS NULL;
UPDATE items SET x = 1 WHERE x = 1;
UPDATE items SET k = 1 WHERE id % 3 = 0;
