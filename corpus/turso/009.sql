-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 3, 1, 'b'), (2, NULL, NULL, 'c'), (3, NULL, 3, 'b'), (4, 2, 1, 'b');
-- view v1
SELECT k, count(DISTINCT x) AS c, sum(DISTINCT x) AS s FROM items GROUP BY k;
-- step
INSERT INTO items VALUES (7, 1, 2, 'c'), (8, 2, NULL, 'a');
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (9, NULL, 2, 'a'), (10, 1, 3, 'a'), (11, NULL, 2, 'a');
-- step
INSERT INTO items VALUES (12, NULL, 2, NULL), (13, 3, NULL, 'b');
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (14, 2, 2, 'c'), (15, 2, 3, 'a');
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET s = NULL WHERE s = 'b';
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET s = 'a' WHERE id % 3 = 0;
-- step
UPDATE items SET k = 3 WHERE s IS NULL;
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
UPDATE items SET s = 'c' WHERE k = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (21, 2, NULL, 'b'), (22, 2, 1, 'b');
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
