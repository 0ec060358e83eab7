-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (3, 3, NULL, 'c', 1), (2, NULL, 2, 'c', NULL), (1, 3, 2, 'a', 2);
-- view v1
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x;
-- step
INSERT INTO items VALUES (3, 1, 1, NULL, 2), (2, NULL, 1, 'c', 2);
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (3, 1, NULL, NULL, 1), (3, 3, 1, NULL, NULL), (2, 1, NULL, NULL, 1);
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 2;
INSERT INTO items VALUES (3, 2, 3, NULL, 2), (2, NULL, 1, 'b', 3);
-- step
UPDATE items SET x = 3 WHERE n IS NULL;
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 1, 1, 'b', 2), (3, 3, 3, 'b', 2);
-- step
UPDATE items SET n = 2 WHERE id % 3 = 2;
UPDATE items SET n = 1 WHERE s = 'a';
-- step
DELETE FROM items WHERE n = 3;
UPDATE items SET n = 2 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, 3, 1, 'a', 3), (3, 2, 2, NULL, NULL);
-- step
INSERT INTO items VALUES (3, 3, 1, 'b', NULL), (2, 3, NULL, NULL, 3), (2, 3, 1, 'b', NULL);
UPDATE items SET n = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE s = 'c';
-- step
INSERT INTO items VALUES (3, NULL, 3, 'c', 2), (1, 3, 2, 'b', 2);
UPDATE items SET k = 1 WHERE id % 3 = 1;
