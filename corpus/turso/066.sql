-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 2, 3), (3, NULL, 1), (4, 1, 2);
-- view v1
SELECT a.id, b.id AS other, a.x FROM items a JOIN items b ON a.k = b.x;
-- step
UPDATE items SET k = 2 WHERE x = 2;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (5, 1, 1), (6, 1, 3);
UPDATE items SET k = 3 WHERE k = 3;
UPDATE items SET k = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (7, 2, 2), (8, 2, 3), (9, 2, 2);
-- step
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (10, 1, 3), (11, NULL, 3), (12, 1, 3);
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (13, NULL, 2), (14, 2, 1);
UPDATE items SET x = 3 WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (22, 1, 2), (23, 1, 1);
-- step
DELETE FROM items WHERE k = 3;
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 2 WHERE x = 3;
UPDATE items SET k = 3 WHERE x = 1;
DELETE FROM items WHERE k = 1;
UPDATE items SET x = 2 WHERE id % 3 = 1;
