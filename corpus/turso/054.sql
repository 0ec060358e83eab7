-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 3), (2, 3), (3, 2), (4, NULL), (5, NULL);
-- view v1
SELECT k FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (6, 2), (7, 2);
-- step
INSERT INTO items VALUES (8, 2), (9, NULL), (10, 2);
INSERT INTO items VALUES (11, 1), (12, 3);
INSERT INTO items VALUES (13, 2), (14, NULL), (15, 2);
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (16, 2), (17, NULL), (18, 2);
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE k = 3;
UPDATE items SET k = 1 WHERE id % 3 = 0;
