-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 2), (2, 2, NULL), (3, 1, 1), (4, NULL, 2);
-- view v1 DIFFERENTIAL
SELECT k, var_samp(x) AS a, stddev_samp(x) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (5, NULL, 3), (6, 3, 3);
INSERT INTO items VALUES (7, 1, NULL), (8, 3, 2);
INSERT INTO items VALUES (9, 3, 2), (10, 1, NULL);
INSERT INTO items VALUES (11, 3, 3), (12, NULL, 1);
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (13, 1, NULL), (14, 2, 2);
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (15, 2, 2), (16, 2, 2);
-- step
INSERT INTO items VALUES (17, 2, NULL), (18, 3, 1);
-- step
INSERT INTO items VALUES (19, NULL, 3), (20, 1, NULL);
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (21, 2, NULL), (22, 1, NULL);
-- step
UPDATE items SET x = 1 WHERE x = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
