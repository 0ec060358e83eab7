-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, NULL, 1), (3, 2, 3), (4, 3, 3);
-- view v1 IMMEDIATE
SELECT k, corr(x, id) AS a FROM items GROUP BY k;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
INSERT INTO items VALUES (5, 2, 2), (6, 2, 1);
-- step
INSERT INTO items VALUES (10, 1, NULL), (11, 1, 1), (12, 1, NULL);
-- step
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE x IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 0;
