-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 3), (2, 1, NULL), (1, 3, NULL), (1, 3, 2), (2, 1, 2), (3, 1, 3);
-- view v1
SELECT DISTINCT k, x FROM items WHERE x < 3;
-- step
INSERT INTO items VALUES (1, 2, 3), (2, 2, 3), (2, 2, 3);
UPDATE items SET k = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (2, 3, 1), (2, 1, 2);
UPDATE items SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (2, 3, 2), (3, NULL, 1);
UPDATE items SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (2, 3, 3), (3, 3, 2);
UPDATE items SET x = 3 WHERE x = 3;
-- step
INSERT INTO items VALUES (1, 3, 3), (1, 2, 2), (2, 3, 3);
-- step
INSERT INTO items VALUES (1, 2, 1), (3, NULL, 2);
INSERT INTO items VALUES (1, 2, 3), (1, 3, 2);
-- step
UPDATE items SET k = 3 WHERE x = 3;
UPDATE items SET k = NULL WHERE x = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
UPDATE items SET k = NULL WHERE x = 2;
INSERT INTO items VALUES (1, 3, NULL), (1, NULL, 2);
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
UPDATE items SET k = 1 WHERE x = 3;
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (3, NULL, 2), (1, 1, 2);
UPDATE items SET x = 2 WHERE x IS NULL;
