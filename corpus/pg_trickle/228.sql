-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (3, NULL, NULL), (3, NULL, 1), (3, 3, 3);
-- view v1 IMMEDIATE
SELECT k, regr_r2(x, id) AS a FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET x = NULL WHERE k = 2;
