-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 1, 3, NULL), (2, NULL, 1, 'b'), (3, 1, 3, 'c');
-- view v1
SELECT k, sum(x + 1) AS s, avg(x * 2) AS a, count(x + k) AS c FROM items WHERE x < 3 GROUP BY k;
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET s = 'c' WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (4, NULL, 3, 'c'), (5, 3, NULL, NULL);
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (6, 3, NULL, 'a'), (7, 1, 2, 'b');
-- step
INSERT INTO items VALUES (8, 3, 2, 'a'), (9, NULL, 3, 'c');
