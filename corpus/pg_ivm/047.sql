-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, NULL, 'c'), (2, 3, 3, 'c'), (3, 1, 3, 'a');
-- view v1
SELECT k % 2 AS g, sum(x) AS s, max(x) AS m FROM items GROUP BY k % 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (4, 3, 2, 'c'), (5, 3, NULL, 'a');
-- step
INSERT INTO items VALUES (6, NULL, 3, 'b'), (7, NULL, NULL, 'a');
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE s = 'c';
-- step
INSERT INTO items VALUES (8, 2, 3, 'a'), (9, NULL, 1, NULL);
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
