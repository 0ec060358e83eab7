-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, 3, 'c', NULL), (2, 3, 1, NULL, 2), (3, 3, NULL, 'c', 2), (4, 1, 3, 'c', NULL);
-- view v1 IMMEDIATE
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x;
-- step
INSERT INTO items VALUES (5, 1, 3, NULL, 2), (6, 1, 1, NULL, 2), (7, 1, 3, NULL, 2);
-- step
UPDATE items SET x = 3 WHERE n = 1;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 1;
INSERT INTO items VALUES (11, 2, 3, NULL, 2), (12, NULL, 1, 'b', 3);
-- step
UPDATE items SET k = 3 WHERE x = 1;
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 2;
