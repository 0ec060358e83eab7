-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 2), (2, 2, 3), (3, 3, 3), (4, NULL, 1);
-- view v1 DIFFERENTIAL
SELECT k, var_pop(x) AS a, stddev_pop(x) AS b FROM items GROUP BY k;
-- step
UPDATE items SET k = NULL WHERE x IS NULL;
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
UPDATE items SET k = 2 WHERE x IS NULL;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (5, 1, NULL), (6, NULL, NULL);
-- step
INSERT INTO items VALUES (7, 2, 2), (8, NULL, 2);
UPDATE items SET x = NULL WHERE k = 1;
-- step
UPDATE items SET k = 2 WHERE x = 3;
UPDATE items SET k = NULL WHERE id % 3 = 1;
UPDATE items SET k = 3 WHERE x = 3;
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
UPDATE items SET x = 1 WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (9, 3, 3), (10, 3, NULL), (11, 3, 3);
-- step
INSERT INTO items VALUES (12, NULL, 1), (13, 1, 2);
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (14, 3, 1), (15, 3, 3);
UPDATE items SET k = 2 WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
