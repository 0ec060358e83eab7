-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, 2, 3), (3, NULL, NULL), (1, 2, 2), (2, NULL, 1);
-- view v1
SELECT id, k + x AS t FROM items WHERE k = x;
-- step
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (1, 1, 3), (2, 3, 3);
UPDATE items SET x = NULL WHERE k = 3;
UPDATE items SET k = 1 WHERE k = 1;
-- step
UPDATE items SET k = 2 WHERE k = 1;
DELETE FROM items WHERE x = 1;
UPDATE items SET x = 2 WHERE x = 3;
INSERT INTO items VALUES (1, 1, 1), (3, 3, 2);
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (2, 1, NULL), (2, 3, 2), (3, 1, NULL);
-- step
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 1, NULL), (1, 2, NULL);
