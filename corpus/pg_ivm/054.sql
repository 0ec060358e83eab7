-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, 2, 'a', 3), (2, 2, 3, 'a', NULL), (3, 3, 1, 'c', 2);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
INSERT INTO items VALUES (4, 3, 1, 'c', 1), (5, 3, 1, 'c', 2);
INSERT INTO items VALUES (6, 2, 3, 'b', NULL), (7, 2, 1, 'a', 2);
UPDATE items SET n = 1 WHERE n IS NULL;
UPDATE items SET n = 1 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET n = 3 WHERE n = 1;
UPDATE items SET k = 2 WHERE n = 3;
-- step
UPDATE items SET x = NULL WHERE k = 1;
INSERT INTO items VALUES (8, NULL, NULL, 'a', NULL), (9, 3, NULL, 'c', 3);
UPDATE items SET x = 3 WHERE id % 3 = 1;
DELETE FROM items WHERE n IS NULL;
-- step
INSERT INTO items VALUES (10, 2, 2, 'b', 1), (11, 3, NULL, NULL, 3);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (12, 3, 1, 'b', 2), (13, NULL, 3, 'b', 3);
-- step
INSERT INTO items VALUES (14, 2, 2, 'c', NULL), (15, 2, 1, NULL, 2);
INSERT INTO items VALUES (16, 1, 2, 'a', 2), (17, 2, NULL, 'a', 1), (18, 1, 2, 'a', 2);
-- step
INSERT INTO items VALUES (19, 3, 2, 'a', 1), (20, 3, NULL, 'a', 2);
-- step
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET s = 'c' WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (21, 2, 2, 'a', NULL), (22, 3, 1, NULL, 1), (23, 2, 2, 'a', NULL);
-- step
INSERT INTO items VALUES (24, 3, 1, 'b', 1), (25, 1, 1, 'a', 3), (26, 3, 1, 'b', 1);
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE s IS NULL;
INSERT INTO items VALUES (27, NULL, 3, 'a', NULL), (28, NULL, 1, 'c', 2);
-- step
INSERT INTO items VALUES (29, 2, 3, NULL, 2), (30, NULL, 3, 'a', 1);
INSERT INTO items VALUES (31, 2, 2, 'c', NULL), (32, NULL, 3, 'a', 3), (33, 2, 2, 'c', NULL);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
UPDATE items SET s = 'a' WHERE id % 3 = 0;
-- step
UPDATE items SET s = 'b' WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (34, 2, 3, NULL, 2), (35, 1, NULL, NULL, 3);
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
INSERT INTO items VALUES (36, 3, 3, 'a', 1), (37, NULL, 3, 'c', 3), (38, 3, 3, 'a', 1);
INSERT INTO items VALUES (39, 2, NULL, 'a', NULL), (40, 3, 1, NULL, 2);
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (41, 1, 1, 'b', 2), (42, 3, 2, 'a', NULL);
INSERT INTO items VALUES (43, 2, NULL, 'c', 1), (44, 2, 2, 'a', 2);
UPDATE items SET x = 3 WHERE x = 2;
UPDATE items SET n = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (45, NULL, NULL, 'a', 3), (46, NULL, 3, 'c', 3);
INSERT INTO items VALUES (47, NULL, 1, NULL, 1), (48, 3, 2, 'c', 2);
-- step
UPDATE items SET k = 1 WHERE n = 3;
