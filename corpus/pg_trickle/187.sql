-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 1, 3), (2, NULL, 3), (2, 1, 1);
-- view v1 IMMEDIATE
SELECT k, avg(x) AS a FROM items GROUP BY k HAVING avg(x) > 1.5;
-- step
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO items VALUES (3, 3, 3), (3, 3, 2), (3, 3, 3);
-- step
INSERT INTO items VALUES (2, 2, NULL), (1, 1, NULL);
INSERT INTO items VALUES (1, 3, 1), (2, 3, NULL);
UPDATE items SET x = 1 WHERE id % 3 = 2;
DELETE FROM items WHERE k = 3;
-- step
DELETE FROM items WHERE id % 3 = 2;
