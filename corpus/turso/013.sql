-- engine: turso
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
INSERT INTO items VALUES (31, 2, 2, 'a', 2), (32, NULL, 2, 'c', 2);
UPDATE items SET n = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (37, 3, 3, NULL, 1), (38, 3, 1, NULL, 3);
UPDATE items SET s = 'a' WHERE k IS NULL;
