-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 1, 2), (3, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT k, regr_r2(x, id) AS a FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
INSERT INTO items VALUES (15, NULL, NULL), (16, 2, NULL);
UPDATE items SET k = NULL WHERE x IS NULL;
UPDATE items SET k = 3 WHERE id % 3 = 1;
