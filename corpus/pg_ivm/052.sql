-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 2, 3, NULL, 3), (2, 1, 3, 'a', 2), (2, 3, 1, 'b', 1), (2, NULL, NULL, 'c', 2);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET n = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 2, NULL, 'a', 1), (1, 3, 3, NULL, 2);
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (1, 2, 2, 'a', 1), (3, 1, 3, 'a', 1);
DELETE FROM items WHERE n IS NULL;
-- step
DELETE FROM items WHERE n IS NULL;
-- step
INSERT INTO items VALUES (1, 3, 2, 'a', 1), (2, 2, 2, 'a', 2);
-- step
UPDATE items SET x = 2 WHERE s = 'b';
INSERT INTO items VALUES (1, 3, NULL, 'b', 3), (3, 1, 1, 'b', NULL);
DELETE FROM items WHERE x = 2;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (3, NULL, 1, 'b', 3), (1, 2, 3, NULL, NULL);
-- step
UPDATE items SET s = NULL WHERE k = 1;
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 1 WHERE x = 3;
UPDATE items SET x = 1 WHERE x = 1;
-- step
INSERT INTO items VALUES (1, 2, 2, 'a', 2), (3, 1, 3, 'c', 1);
INSERT INTO items VALUES (1, 3, NULL, NULL, 3), (3, 1, 2, 'b', 3);
-- step
INSERT INTO items VALUES (2, 3, 3, 'a', 3), (1, 3, NULL, 'b', 3), (3, 3, 3, 'a', 3);
-- step
INSERT INTO items VALUES (3, 3, 1, 'c', 3), (3, 2, 3, 'b', 3);
INSERT INTO items VALUES (2, 1, 2, 'b', 1), (1, 2, NULL, NULL, 1);
-- step
INSERT INTO items VALUES (1, NULL, 2, 'a', 1), (2, NULL, 2, NULL, 2);
-- step
UPDATE items SET n = 3 WHERE x = 1;
INSERT INTO items VALUES (1, 1, 2, 'c', 1), (3, 2, 3, NULL, 1), (1, 1, 2, 'c', 1);
-- step
UPDATE items SET n = NULL WHERE id % 3 = 0;
INSERT INTO items VALUES (3, 3, NULL, 'b', 3), (3, 1, 1, 'c', 2), (2, 3, NULL, 'b', 3);
INSERT INTO items VALUES (1, NULL, 2, 'b', NULL), (1, NULL, 1, 'c', 1);
UPDATE items SET x = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
INSERT INTO items VALUES (3, 3, 3, 'a', NULL), (1, 3, 2, 'b', NULL);
UPDATE items SET x = 2 WHERE s = 'c';
INSERT INTO items VALUES (1, NULL, 1, 'a', NULL), (3, 3, 1, 'c', 1);
-- step
INSERT INTO items VALUES (1, 2, 2, 'a', 1), (1, 3, 1, 'c', 1), (2, 2, 2, 'a', 1);
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET k = 1 WHERE n IS NULL;
-- step
INSERT INTO items VALUES (2, 2, 2, 'b', 2), (1, 1, 1, NULL, NULL);
UPDATE items SET n = NULL WHERE n = 1;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET x = NULL WHERE n IS NULL;
-- step
UPDATE items SET s = 'a' WHERE s IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET n = 3 WHERE id % 3 = 1;
INSERT INTO items VALUES (1, 2, 2, 'b', NULL), (1, 3, 1, NULL, NULL);
DELETE FROM items WHERE s IS NULL;
INSERT INTO items VALUES (3, 2, 1, 'b', 1), (1, 3, NULL, 'a', 2);
-- step
INSERT INTO items VALUES (1, NULL, 2, NULL, 1), (2, NULL, 2, 'c', 3);
INSERT INTO items VALUES (3, 1, 1, NULL, 1), (1, 2, 1, 'b', 1);
-- step
UPDATE items SET n = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (2, 2, 1, 'c', 2), (1, NULL, 2, NULL, 2);
UPDATE items SET n = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET x = 1 WHERE s = 'b';
UPDATE items SET k = 1 WHERE k = 3;
UPDATE items SET x = 1 WHERE s = 'c';
INSERT INTO items VALUES (1, 3, 2, 'c', 1), (2, 1, 2, 'c', 3), (3, 3, 2, 'c', 1);
