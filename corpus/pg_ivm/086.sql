-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, 3, 'a', 1), (2, 1, 3, 'a', 3), (3, 1, 1, 'a', 2), (4, 1, 3, 'c', 1);
-- view v1
SELECT k, s, min(x) AS lo, max(n) AS hi FROM items GROUP BY k, s;
-- step
INSERT INTO items VALUES (5, 3, 3, 'b', 3), (6, 1, NULL, 'b', NULL);
UPDATE items SET s = 'c' WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET n = 2 WHERE s = 'c';
-- step
INSERT INTO items VALUES (7, 1, NULL, NULL, NULL), (8, 2, 3, NULL, 2);
UPDATE items SET s = NULL WHERE x = 3;
-- step
UPDATE items SET s = 'a' WHERE n = 1;
INSERT INTO items VALUES (9, 3, 2, NULL, 2), (10, 3, NULL, 'b', 1), (11, 3, 2, NULL, 2);
INSERT INTO items VALUES (12, 3, 1, 'a', 2), (13, 1, 2, 'c', NULL), (14, 3, 1, 'a', 2);
INSERT INTO items VALUES (15, 1, NULL, 'a', 3), (16, NULL, 3, 'b', 2), (17, 1, NULL, 'a', 3);
-- step
UPDATE items SET x = 2 WHERE n = 1;
UPDATE items SET s = 'b' WHERE s = 'c';
-- step
UPDATE items SET k = 2 WHERE n = 1;
-- step
UPDATE items SET n = 2 WHERE n = 2;
INSERT INTO items VALUES (18, 3, 1, 'a', NULL), (19, 2, 3, 'b', 2);
-- step
INSERT INTO items VALUES (20, NULL, NULL, 'b', 3), (21, 2, 3, 'c', 1), (22, NULL, NULL, 'b', 3);
INSERT INTO items VALUES (23, 2, 1, 'a', NULL), (24, NULL, NULL, 'a', NULL);
-- step
UPDATE items SET n = 2 WHERE id % 3 = 0;
INSERT INTO items VALUES (25, 2, NULL, 'b', 3), (26, 1, 3, 'a', 3);
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE x = 1;
-- step
UPDATE items SET n = 3 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (27, NULL, 1, 'b', 2), (28, 2, 3, 'a', NULL), (29, NULL, 1, 'b', 2);
-- step
UPDATE items SET x = NULL WHERE s IS NULL;
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (30, 3, 2, 'a', 3), (31, 2, NULL, NULL, 2), (32, 3, 2, 'a', 3);
UPDATE items SET s = 'b' WHERE s = 'c';
UPDATE items SET x = 2 WHERE k = 3;
UPDATE items SET s = 'b' WHERE k = 1;
-- step
INSERT INTO items VALUES (33, 2, 3, 'c', 3), (34, 2, 1, 'a', NULL);
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (35, 1, 3, 'a', 1), (36, 3, 1, 'c', 1);
-- step
INSERT INTO items VALUES (37, NULL, 1, 'a', NULL), (38, 3, 2, NULL, 1);
INSERT INTO items VALUES (39, 2, 3, 'c', 1), (40, 1, 3, NULL, NULL);
-- step
INSERT INTO items VALUES (41, 1, 2, 'a', 3), (42, 3, NULL, 'c', NULL), (43, 1, 2, 'a', 3);
INSERT INTO items VALUES (44, 1, 3, 'a', NULL), (45, 2, 1, 'a', 2);
INSERT INTO items VALUES (46, 2, 2, 'a', 1), (47, 2, 3, 'c', 3);
INSERT INTO items VALUES (48, 1, NULL, 'c', 2), (49, 1, 1, NULL, 2), (50, 1, NULL, 'c', 2);
-- step
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (51, 1, 2, 'c', 3), (52, 1, 2, 'c', 1), (53, 1, 2, 'c', 3);
-- step
UPDATE items SET n = 3 WHERE k = 3;
DELETE FROM items WHERE n = 2;
-- step
UPDATE items SET x = 3 WHERE n = 3;
-- step
UPDATE items SET n = 3 WHERE s IS NULL;
