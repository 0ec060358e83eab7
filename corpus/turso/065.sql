-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, NULL), (2, NULL, 1), (3, 2, 1), (4, NULL, NULL);
-- view v1
SELECT DISTINCT k, x FROM items WHERE x < 3;
-- step
INSERT INTO items VALUES (16, 3, NULL), (17, 3, 3);
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE x = 2;
