-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, 2), (2, 3, NULL), (3, NULL, 1), (1, 3, 1);
-- view v1 DIFFERENTIAL
SELECT var_pop(x) AS a, var_samp(x) FILTER (WHERE k > 1) AS b FROM items;
-- step
INSERT INTO items VALUES (1, NULL, 2), (1, NULL, 2);
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (1, 3, 1), (1, 2, 3), (2, 3, 1);
UPDATE items SET k = NULL WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
UPDATE items SET x = 3 WHERE id % 3 = 0;
DELETE FROM items WHERE x IS NULL;
UPDATE items SET x = 3 WHERE k IS NULL;
