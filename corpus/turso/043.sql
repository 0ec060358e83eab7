-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, NULL), (3, 3, NULL), (3, NULL, 1), (3, 2, NULL);
-- view v1
SELECT id, x FROM items WHERE x > 1 UNION ALL SELECT id, x FROM items WHERE k > 1;
-- step
INSERT INTO items VALUES (3, NULL, 2), (3, 1, 1);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (3, NULL, 2), (3, 1, 2), (3, NULL, 2);
DELETE FROM items WHERE x = 2;
UPDATE items SET k = NULL WHERE id % 3 = 0;
UPDATE items SET x = NULL WHERE x = 3;
