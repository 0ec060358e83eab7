-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, 1, 'a', 3), (2, 2, 3, 'b', 2), (3, 3, 3, 'a', 2);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
UPDATE items SET s = 'a' WHERE k IS NULL;
INSERT INTO items VALUES (4, 1, 1, 'a', NULL), (5, NULL, 1, NULL, 3);
-- step
INSERT INTO items VALUES (6, 3, 2, 'a', 2), (7, 2, NULL, 'c', 1);
-- step
INSERT INTO items VALUES (8, NULL, 1, 'a', 3), (9, NULL, 1, 'b', 1);
INSERT INTO items VALUES (10, 1, NULL, NULL, 2), (11, 2, 2, 'a', 3);
INSERT INTO items VALUES (12, NULL, 2, 'c', NULL), (13, 1, 3, 'c', 2);
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE s = 'b';
-- step
UPDATE items SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (14, NULL, NULL, 'c', 1), (15, NULL, NULL, 'a', 3);
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET k = 1 WHERE k = 2;
-- step
INSERT INTO items VALUES (16, 2, 3, 'c', 3), (17, 1, 3, 'b', 1);
UPDATE items SET s = NULL WHERE k = 1;
UPDATE items SET k = 3 WHERE n = 1;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (18, 3, 2, NULL, 1), (19, 1, 2, NULL, 1);
-- step
UPDATE items SET x = NULL WHERE s IS NULL;
DELETE FROM items WHERE n IS NULL;
UPDATE items SET s = 'c' WHERE n IS NULL;
INSERT INTO items VALUES (20, 2, 3, 'c', NULL), (21, NULL, 1, NULL, NULL);
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET x = 3 WHERE x = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (22, 1, 1, 'b', 2), (23, 3, 3, 'c', 3);
-- step
INSERT INTO items VALUES (24, 1, 3, 'a', NULL), (25, 3, 3, 'a', 2);
INSERT INTO items VALUES (26, 2, 2, NULL, 1), (27, 1, 3, 'b', 1);
UPDATE items SET s = NULL WHERE s IS NULL;
INSERT INTO items VALUES (28, 1, NULL, 'a', 1), (29, 1, 2, 'a', 3);
-- step
UPDATE items SET n = NULL WHERE n = 1;
UPDATE items SET n = 1 WHERE k IS NULL;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 1;
INSERT INTO items VALUES (30, 1, 2, NULL, NULL), (31, NULL, 1, 'c', 1);
-- step
UPDATE items SET s = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (32, NULL, NULL, 'a', 1), (33, 2, 1, 'c', 3);
