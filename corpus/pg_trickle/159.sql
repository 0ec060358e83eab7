-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, 2, 2), (3, 2, NULL), (4, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT k, covar_pop(x, id) AS a, covar_samp(x, id) AS b FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (7, 1, NULL), (8, 1, NULL);
-- step
INSERT INTO items VALUES (11, NULL, 3), (12, NULL, 1);
-- step
INSERT INTO items VALUES (13, NULL, 2), (14, 2, 2), (15, NULL, 2);
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (18, 1, 1), (19, 1, NULL);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k IS NULL;
