-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (3, NULL, 1, 'b', 2), (2, 3, 3, 'a', 1), (2, 3, 2, 'b', 1);
-- view v1
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x;
-- step
INSERT INTO items VALUES (3, NULL, NULL, 'b', 2), (2, 3, 2, NULL, 2), (2, NULL, NULL, 'b', 2);
-- step
UPDATE items SET s = 'a' WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (1, 2, 1, 'a', 2), (2, 2, 3, 'a', 3);
-- step
INSERT INTO items VALUES (3, 3, 3, 'b', NULL), (3, NULL, 2, 'c', 2), (3, 3, 3, 'b', NULL);
-- step
INSERT INTO items VALUES (3, 1, 1, 'b', 3), (3, 3, 1, 'a', NULL);
-- step
INSERT INTO items VALUES (2, 2, 1, 'a', 3), (3, 1, 2, NULL, 1);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET n = 2 WHERE x = 1;
INSERT INTO items VALUES (3, 1, 1, 'a', 1), (1, 1, 2, NULL, 3);
-- step
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET n = 1 WHERE s IS NULL;
UPDATE items SET x = 3 WHERE n = 2;
-- step
INSERT INTO items VALUES (3, 2, 2, NULL, 3), (3, 3, 2, 'a', NULL);
-- step
INSERT INTO items VALUES (2, 2, NULL, 'a', 2), (3, 1, 1, 'b', 3), (1, 2, NULL, 'a', 2);
-- step
UPDATE items SET n = 1 WHERE s IS NULL;
INSERT INTO items VALUES (3, 3, 2, 'a', 2), (2, 2, NULL, NULL, 3);
-- step
UPDATE items SET s = 'a' WHERE x = 2;
UPDATE items SET s = 'c' WHERE x = 2;
UPDATE items SET x = 2 WHERE id % 3 = 1;
UPDATE items SET n = 3 WHERE x IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 2 WHERE n = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, 1, 1, 'a', 1), (3, 2, 1, 'c', 2);
-- step
INSERT INTO items VALUES (3, 1, 1, 'c', 1), (3, 1, 3, 'a', 1);
UPDATE items SET n = 3 WHERE n = 1;
UPDATE items SET k = NULL WHERE k = 3;
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE n = 3;
INSERT INTO items VALUES (2, 1, 1, 'a', 2), (3, 3, 2, NULL, 1);
INSERT INTO items VALUES (3, 1, 1, 'a', NULL), (1, 2, 3, 'a', NULL);
INSERT INTO items VALUES (2, 1, 3, 'b', NULL), (1, 2, 1, 'b', 3);
-- step
INSERT INTO items VALUES (1, 3, 2, 'c', 1), (2, 1, 3, 'a', 2);
-- step
INSERT INTO items VALUES (1, 2, 3, 'a', 1), (2, NULL, 2, 'b', NULL);
UPDATE items SET s = 'b' WHERE s = 'c';
