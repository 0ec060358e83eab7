-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, 2), (2, NULL, 1), (3, 3, 2), (3, NULL, 1);
-- view v1
SELECT min(x) AS lo, max(x) AS hi, count(*) AS c FROM items;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (1, 1, 3), (1, 2, 1);
UPDATE items SET x = NULL WHERE k IS NULL;
INSERT INTO items VALUES (2, 1, 1), (2, 2, 2);
-- step
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (1, 3, 2), (3, 1, 2);
-- step
INSERT INTO items VALUES (3, 2, 3), (3, NULL, 2), (2, 2, 3);
INSERT INTO items VALUES (1, NULL, 3), (2, 3, 3);
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (2, 3, 3), (3, 1, 1);
INSERT INTO items VALUES (2, NULL, 2), (1, 1, 2);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, 3, 1), (1, 2, 2);
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE x = 2;
-- step
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (1, NULL, 1), (2, 3, 1);
INSERT INTO items VALUES (1, 1, 1), (3, 3, 2);
INSERT INTO items VALUES (2, 2, 2), (2, 2, 2);
-- step
INSERT INTO items VALUES (1, NULL, 2), (2, 2, 2);
