-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, NULL, 2), (3, 2, 2), (4, NULL, 3);
-- view v1 IMMEDIATE
SELECT k, var_samp(x) AS a, stddev_samp(x) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (5, NULL, NULL), (6, 3, 1);
INSERT INTO items VALUES (7, NULL, 2), (8, 2, 2);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE k = 1;
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET x = 1 WHERE k = 2;
INSERT INTO items VALUES (9, NULL, NULL), (10, NULL, 1);
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (11, 3, 3), (12, 2, 1), (13, 3, 3);
-- step
UPDATE items SET k = 2 WHERE x = 3;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (14, NULL, 1), (15, NULL, 2);
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
INSERT INTO items VALUES (16, NULL, 2), (17, NULL, 3);
-- step
INSERT INTO items VALUES (18, 1, 2), (19, 3, 3), (20, 1, 2);
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (21, 3, NULL), (22, 1, 1);
