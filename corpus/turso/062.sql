-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, 3, NULL), (3, 2, 3), (4, 2, 1);
-- view v1
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (5, 2, 2), (6, 3, 3), (7, 2, 2);
-- step
INSERT INTO items VALUES (8, 1, 3), (9, 1, 2);
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE x = 2;
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
INSERT INTO items VALUES (10, 2, 3), (11, 3, 3);
