-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, NULL), (1, 1, 2), (3, 1, NULL), (1, 3, 3);
-- view v1 DIFFERENTIAL
SELECT k, var_pop(x) AS a, stddev_pop(x) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (3, 1, 1), (2, 1, 1);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
INSERT INTO items VALUES (1, 2, 2), (2, 2, 3), (1, 2, 2);
INSERT INTO items VALUES (2, 1, NULL), (3, 3, NULL);
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (2, 3, 3), (1, 3, NULL);
-- step
INSERT INTO items VALUES (3, 3, 1), (3, 1, NULL), (3, 3, 1);
INSERT INTO items VALUES (3, 3, 2), (2, 2, 2), (2, 3, 2);
DELETE FROM items WHERE x = 1;
UPDATE items SET x = 2 WHERE x = 1;
-- step
INSERT INTO items VALUES (1, 1, NULL), (2, NULL, 2);
-- step
UPDATE items SET x = 3 WHERE k = 3;
INSERT INTO items VALUES (3, 3, NULL), (3, 3, 1);
