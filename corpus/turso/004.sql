-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 3, 2, NULL), (2, 3, 1, 'c'), (2, 1, NULL, 'b'), (2, NULL, NULL, 'c'), (1, 2, 2, 'c');
-- view v1
SELECT k, sum(x + 1) AS s, avg(x * 2) AS a, count(x + k) AS c FROM items WHERE x < 3 GROUP BY k;
-- step
DELETE FROM items WHERE s = 'c';
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 2, 2, 'a'), (3, 1, 1, 'a');
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET s = 'c' WHERE s = 'b';
