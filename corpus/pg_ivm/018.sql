-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, NULL, NULL, 'c', 2), (2, 2, 1, NULL, 2), (3, 2, NULL, 'b', 3), (4, 2, 3, 'c', 2), (5, 3, 3, NULL, 2);
-- view v1
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x;
-- step
UPDATE items SET x = 2 WHERE s IS NULL;
-- step
INSERT INTO items VALUES (6, 1, 3, 'a', 2), (7, 3, 2, 'b', 1);
INSERT INTO items VALUES (8, 2, 1, NULL, 1), (9, 2, 1, 'b', 3);
-- step
UPDATE items SET s = NULL WHERE id % 3 = 0;
-- step
UPDATE items SET x = 3 WHERE s IS NULL;
INSERT INTO items VALUES (10, 3, 2, 'b', 1), (11, NULL, NULL, 'b', 1);
UPDATE items SET n = 1 WHERE n IS NULL;
UPDATE items SET s = 'a' WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (12, 2, 3, NULL, 2), (13, 1, 2, NULL, 2), (14, 2, 3, NULL, 2);
UPDATE items SET x = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (15, 1, 3, 'a', 2), (16, 3, 1, 'a', 2);
UPDATE items SET n = 2 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (17, NULL, 1, 'b', 1), (18, NULL, 3, 'b', 3);
INSERT INTO items VALUES (19, NULL, 1, 'a', 3), (20, 1, 3, 'a', 1);
-- step
UPDATE items SET s = 'c' WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE s = 'a';
INSERT INTO items VALUES (21, 3, 1, 'a', 2), (22, 1, 3, 'c', 2), (23, 3, 1, 'a', 2);
-- step
DELETE FROM items WHERE k = 2;
UPDATE items SET k = 1 WHERE n = 1;
INSERT INTO items VALUES (24, 2, 1, 'c', 2), (25, NULL, 1, 'c', 3);
UPDATE items SET s = 'c' WHERE s = 'b';
-- step
UPDATE items SET k = 3 WHERE x = 2;
INSERT INTO items VALUES (26, 3, 3, 'b', 2), (27, NULL, 3, 'b', 3);
DELETE FROM items WHERE n = 1;
INSERT INTO items VALUES (28, 1, 3, 'c', 3), (29, 3, 2, NULL, 2), (30, 1, 3, 'c', 3);
-- step
INSERT INTO items VALUES (31, 2, 2, 'a', 2), (32, NULL, 2, 'c', 2);
UPDATE items SET n = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (33, 2, NULL, 'a', 1), (34, 3, 3, NULL, NULL);
INSERT INTO items VALUES (35, 3, 3, 'a', 3), (36, 1, 2, NULL, 3);
-- step
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (37, 3, 3, NULL, 1), (38, 3, 1, NULL, 3);
UPDATE items SET s = 'a' WHERE k IS NULL;
-- step
INSERT INTO items VALUES (39, 1, 2, 'c', 3), (40, 2, 1, 'b', NULL);
-- step
INSERT INTO items VALUES (41, 3, 3, 'a', 3), (42, 2, NULL, 'a', 1);
-- step
DELETE FROM items WHERE s = 'a';
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (43, 2, 3, NULL, 1), (44, NULL, 3, 'a', 1), (45, 2, 3, NULL, 1);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET n = 1 WHERE id % 3 = 1;
UPDATE items SET n = 1 WHERE id % 3 = 2;
INSERT INTO items VALUES (46, 3, 1, 'b', 2), (47, NULL, 2, 'a', 1), (48, 3, 1, 'b', 2);
UPDATE items SET k = 3 WHERE n = 2;
-- step
UPDATE items SET x = 1 WHERE s = 'a';
