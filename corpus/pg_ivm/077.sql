-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, NULL, 'b', 3), (2, 1, 3, 'c', 2), (3, 2, 2, 'a', 1), (1, 1, 3, 'a', 2), (1, 1, 1, 'a', 1);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
UPDATE items SET s = 'a' WHERE k = 2;
INSERT INTO items VALUES (1, 2, NULL, 'c', 1), (1, 3, 1, 'c', 3);
DELETE FROM items WHERE n = 2;
UPDATE items SET k = 3 WHERE k = 1;
-- step
UPDATE items SET n = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET n = 1 WHERE s = 'a';
DELETE FROM items WHERE n = 2;
-- step
INSERT INTO items VALUES (2, 1, 3, 'c', 3), (1, 1, 1, 'b', 1);
INSERT INTO items VALUES (3, 1, 1, NULL, 1), (2, 1, 1, 'c', NULL);
UPDATE items SET s = 'a' WHERE k = 2;
INSERT INTO items VALUES (1, 1, NULL, 'c', 3), (2, 1, 1, 'b', 1);
-- step
UPDATE items SET n = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (3, 2, 1, 'c', 3), (3, 1, 1, 'a', 3);
INSERT INTO items VALUES (3, 3, 3, 'a', 1), (2, NULL, 2, 'c', NULL), (3, 3, 3, 'a', 1);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, 3, 2, 'c', 3), (1, 3, 1, 'c', 3), (3, 3, 2, 'c', 3);
INSERT INTO items VALUES (3, 2, 1, 'a', 2), (3, 3, NULL, 'b', 3);
-- step
INSERT INTO items VALUES (3, 1, NULL, 'a', 2), (2, 3, 2, 'a', 1);
UPDATE items SET s = 'a' WHERE n = 1;
UPDATE items SET n = 1 WHERE id % 3 = 0;
INSERT INTO items VALUES (2, 3, 1, 'b', NULL), (2, 1, 3, 'b', 3);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, NULL, NULL, 'a', 2), (3, 1, 1, NULL, 2);
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (2, NULL, 3, 'c', 2), (3, 3, NULL, 'c', NULL);
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (2, 3, 3, NULL, 1), (3, 3, NULL, 'b', 1), (1, 3, 3, NULL, 1);
-- step
INSERT INTO items VALUES (3, NULL, 1, 'c', 3), (3, NULL, NULL, 'b', NULL);
INSERT INTO items VALUES (2, 2, 2, 'b', 3), (1, NULL, NULL, 'b', 1);
INSERT INTO items VALUES (1, 3, 3, 'a', 3), (3, NULL, 1, 'b', 2);
UPDATE items SET s = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, 1, 1, 'a', 2), (3, 1, 2, NULL, 1);
-- step
UPDATE items SET x = 1 WHERE n = 3;
INSERT INTO items VALUES (3, 1, 3, 'b', NULL), (1, 2, NULL, 'a', 2), (3, 1, 3, 'b', NULL);
-- step
INSERT INTO items VALUES (3, NULL, 3, 'b', 2), (1, 1, 2, 'a', 3), (3, NULL, 3, 'b', 2);
UPDATE items SET s = NULL WHERE x = 1;
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET n = 3 WHERE s IS NULL;
-- step
UPDATE items SET n = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, 3, 1, 'a', NULL), (2, NULL, 2, 'a', 2), (2, 3, 1, 'a', NULL);
UPDATE items SET s = 'c' WHERE k = 2;
-- step
UPDATE items SET s = 'a' WHERE s IS NULL;
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 1, 1, 'b', 2), (2, 3, 1, NULL, 3);
-- step
INSERT INTO items VALUES (3, 1, 2, 'a', 3), (1, 2, 1, 'b', 3);
-- step
INSERT INTO items VALUES (1, NULL, 2, 'c', 1), (1, 2, 1, 'a', NULL), (2, NULL, 2, 'c', 1);
