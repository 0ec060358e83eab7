-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (2, 2, 3), (3, 3, NULL), (4, 1, NULL), (5, 3, NULL), (6, 2, 1);
-- view v1
SELECT count(DISTINCT x) AS c FROM items;
-- step
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (7, 3, 3), (8, 1, 1);
-- step
INSERT INTO items VALUES (9, 2, 2), (10, NULL, 2);
INSERT INTO items VALUES (11, 2, NULL), (12, 2, NULL);
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (13, 2, 3), (14, 3, 2), (15, 2, 3);
-- step
INSERT INTO items VALUES (16, 1, 2), (17, 3, NULL);
-- step
INSERT INTO items VALUES (18, 1, NULL), (19, 3, 1), (20, 1, NULL);
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET k = NULL WHERE k = 1;
-- step
INSERT INTO items VALUES (21, NULL, 3), (22, 3, 3), (23, NULL, 3);
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (24, NULL, 2), (25, 2, 3), (26, NULL, 2);
UPDATE items SET k = 3 WHERE x = 2;
UPDATE items SET x = 3 WHERE k IS NULL;
