-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 3, 1), (3, 3, 1), (1, NULL, 2), (1, 2, NULL);
-- view v1 DIFFERENTIAL
SELECT k, covar_pop(x, id) AS a, covar_samp(x, id) AS b FROM items GROUP BY k;
-- step
UPDATE items SET x = NULL WHERE x IS NULL;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 3 WHERE x = 2;
UPDATE items SET k = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (1, 1, 1), (2, 3, 1);
UPDATE items SET k = 1 WHERE k = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (3, 1, NULL), (1, 3, NULL);
-- step
INSERT INTO items VALUES (1, 3, 2), (3, 2, 2);
INSERT INTO items VALUES (1, 2, NULL), (2, 3, 1);
-- step
INSERT INTO items VALUES (2, NULL, 3), (3, 1, 1);
