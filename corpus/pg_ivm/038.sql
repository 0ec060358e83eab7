-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (1, 1, 1, 'a', 3), (2, 3, 2, 'b', NULL), (3, 2, NULL, 'b', 2), (4, 1, 1, 'b', 1), (5, 3, 3, 'c', 1);
-- view v1
SELECT k, x, avg(n) AS a, sum(n) AS s FROM items GROUP BY k, x;
-- step
INSERT INTO items VALUES (6, 3, 1, NULL, 2), (7, 1, 3, 'a', 3), (8, 3, 1, NULL, 2);
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (9, NULL, 1, 'c', NULL), (10, 3, 3, 'c', NULL), (11, NULL, 1, 'c', NULL);
UPDATE items SET n = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET n = NULL WHERE n = 2;
-- step
INSERT INTO items VALUES (12, NULL, 2, 'b', 3), (13, 1, NULL, 'a', 1);
-- step
UPDATE items SET s = 'b' WHERE s = 'a';
-- step
UPDATE items SET s = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (14, 2, NULL, 'a', 3), (15, 3, 3, 'b', NULL);
-- step
UPDATE items SET k = NULL WHERE s = 'a';
-- step
INSERT INTO items VALUES (16, 1, NULL, NULL, 1), (17, 1, 1, 'a', 3), (18, 1, NULL, NULL, 1);
INSERT INTO items VALUES (19, 3, 3, 'c', 2), (20, 3, 1, 'c', NULL);
-- step
INSERT INTO items VALUES (21, 3, NULL, 'c', 1), (22, 3, 2, NULL, 2);
-- step
INSERT INTO items VALUES (23, 2, 2, 'b', 1), (24, 1, NULL, 'c', 3);
DELETE FROM items WHERE x = 1;
UPDATE items SET n = NULL WHERE n IS NULL;
INSERT INTO items VALUES (25, 1, 3, 'a', 3), (26, NULL, NULL, 'a', 2);
-- step
UPDATE items SET n = 2 WHERE n IS NULL;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (27, NULL, 3, 'c', 1), (28, 1, 1, NULL, 3);
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (29, 2, 3, 'a', NULL), (30, 1, 3, NULL, 2), (31, 2, 3, 'a', NULL);
-- step
UPDATE items SET k = 2 WHERE s = 'c';
-- step
UPDATE items SET n = 1 WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (32, NULL, 1, NULL, 3), (33, 3, 2, 'a', 3);
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (34, 2, 1, 'c', 1), (35, 2, NULL, 'c', 3);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (36, 2, 2, 'a', 3), (37, 2, 3, 'b', 2);
UPDATE items SET n = NULL WHERE n = 1;
-- step
INSERT INTO items VALUES (38, 3, NULL, 'a', 2), (39, 3, NULL, 'b', NULL);
UPDATE items SET n = 3 WHERE n = 3;
-- step
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET s = 'c' WHERE x IS NULL;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (40, 3, 3, 'a', 2), (41, 3, NULL, 'b', NULL);
-- step
UPDATE items SET n = NULL WHERE id % 3 = 1;
