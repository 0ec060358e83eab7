-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 3, 2, 'c', 2), (1, 1, 2, NULL, NULL), (1, NULL, 3, 'a', 1), (3, 3, 2, 'c', NULL);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
INSERT INTO items VALUES (2, 1, 3, 'b', 1), (3, 1, 2, 'c', 3), (1, 1, 3, 'b', 1);
INSERT INTO items VALUES (3, 3, 2, 'b', 2), (2, NULL, 3, 'b', 3);
UPDATE items SET s = 'c' WHERE id % 3 = 0;
INSERT INTO items VALUES (1, 2, 1, 'c', 3), (1, 2, 2, 'b', 1);
-- step
INSERT INTO items VALUES (2, NULL, 2, 'b', 3), (2, 1, 2, 'a', 3), (1, NULL, 2, 'b', 3);
INSERT INTO items VALUES (1, 3, NULL, 'c', 2), (1, 1, 2, 'b', 2);
-- step
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (1, 1, 1, 'b', 2), (2, 2, 1, NULL, 2);
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 1;
INSERT INTO items VALUES (2, 3, 1, 'b', 1), (3, NULL, 1, 'b', 2);
INSERT INTO items VALUES (1, 1, NULL, 'c', 1), (1, 3, 2, 'b', 2);
INSERT INTO items VALUES (3, NULL, NULL, 'b', 2), (3, 1, 3, NULL, 1);
-- step
UPDATE items SET s = NULL WHERE n = 3;
-- step
UPDATE items SET k = NULL WHERE s IS NULL;
-- step
INSERT INTO items VALUES (1, 1, 1, NULL, 1), (2, 1, 1, 'b', 2);
-- step
DELETE FROM items WHERE n = 1;
-- step
UPDATE items SET n = 3 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (3, 1, 1, 'b', 2), (1, 1, NULL, 'c', 1);
INSERT INTO items VALUES (2, 2, 1, 'a', 2), (1, 1, 3, 'a', 2);
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 1 WHERE n IS NULL;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (2, 1, 1, 'b', 1), (3, NULL, 3, 'a', 1);
DELETE FROM items WHERE s = 'b';
-- step
DELETE FROM items WHERE k = 2;
UPDATE items SET x = 2 WHERE id % 3 = 0;
INSERT INTO items VALUES (2, NULL, NULL, 'a', 2), (1, NULL, 2, NULL, 1), (3, NULL, NULL, 'a', 2);
INSERT INTO items VALUES (3, 1, NULL, 'b', NULL), (3, 2, 2, NULL, 3);
-- step
INSERT INTO items VALUES (3, 2, NULL, NULL, NULL), (1, 1, NULL, 'b', 2), (2, 2, NULL, NULL, NULL);
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = NULL WHERE s IS NULL;
DELETE FROM items WHERE s IS NULL;
-- step
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET n = NULL WHERE n IS NULL;
-- step
INSERT INTO items VALUES (3, NULL, 2, 'c', 2), (2, NULL, NULL, NULL, 2), (3, NULL, 2, 'c', 2);
-- step
UPDATE items SET n = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, NULL, 1, NULL, 1), (2, 1, 2, 'b', 2);
UPDATE items SET n = 3 WHERE s = 'c';
INSERT INTO items VALUES (3, 3, 1, 'c', NULL), (1, NULL, 3, NULL, NULL);
INSERT INTO items VALUES (1, 2, NULL, 'c', 3), (2, 1, 1, 'c', NULL);
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 0;
UPDATE items SET n = 3 WHERE n = 3;
