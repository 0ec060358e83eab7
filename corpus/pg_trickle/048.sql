-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, NULL), (2, NULL, 2), (3, 3, 1);
-- view v1 DIFFERENTIAL
SELECT k, regr_slope(x, id) AS a, regr_intercept(x, id) AS b FROM items GROUP BY k;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = NULL WHERE x = 2;
INSERT INTO items VALUES (8, 3, 2), (9, 1, 1);
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET x = NULL WHERE x = 1;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (24, 3, 3), (25, NULL, 1), (26, 3, 3);
INSERT INTO items VALUES (27, NULL, 2), (28, 3, NULL), (29, NULL, 2);
-- step
DELETE FROM items WHERE id % 3 = 2;
