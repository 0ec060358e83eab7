-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 1), (2, 1, 3), (2, NULL, 3), (3, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT k, regr_slope(x, id) AS a, regr_intercept(x, id) AS b FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET k = 1 WHERE x = 2;
UPDATE items SET x = 1 WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE k = 1;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = NULL WHERE k = 3;
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET k = 3 WHERE x = 1;
UPDATE items SET k = NULL WHERE k IS NULL;
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, NULL, NULL), (1, 3, NULL), (3, NULL, NULL);
UPDATE items SET x = 2 WHERE k = 2;
-- step
DELETE FROM items WHERE x = 1;
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, NULL, 1), (1, 3, 3), (1, NULL, 1);
INSERT INTO items VALUES (3, 1, NULL), (1, 3, 3), (2, 1, NULL);
UPDATE items SET x = 2 WHERE x = 1;
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, NULL, 2), (2, 3, NULL);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (3, 1, 2), (2, 1, 1), (1, 1, 2);
-- step
DELETE FROM items WHERE x IS NULL;
