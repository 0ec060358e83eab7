-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 3, 2), (2, 1, 2), (2, 3, 1), (1, 3, NULL), (3, 2, 1), (2, 3, 2);
-- view v1 DIFFERENTIAL
SELECT k, avg(x) AS a FROM items GROUP BY k HAVING avg(x) > 1.5;
-- step
INSERT INTO items VALUES (3, 1, 2), (1, 3, 1);
-- step
INSERT INTO items VALUES (3, 1, 1), (3, 1, 1);
-- step
INSERT INTO items VALUES (3, NULL, 3), (2, NULL, 3);
-- step
UPDATE items SET x = NULL WHERE k = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
