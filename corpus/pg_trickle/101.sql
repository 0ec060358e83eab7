-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, NULL, 1), (2, 3, 2), (2, 3, NULL), (1, 3, NULL), (3, 1, 1);
-- view v1 IMMEDIATE
SELECT k, regr_sxx(x, id) AS a, regr_syy(x, id) AS b, regr_sxy(x, id) AS c FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
UPDATE items SET k = NULL WHERE k = 1;
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (1, 1, NULL), (3, 1, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE x = 1;
