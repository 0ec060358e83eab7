-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (1, 1), (2, 1), (3, 3), (4, 3), (5, 1), (6, 1);
INSERT INTO sites VALUES (1, NULL, 3), (2, 3, NULL), (3, NULL, 2), (4, 3, 1), (5, NULL, 2), (6, NULL, 3);
-- view v1
SELECT DISTINCT i.k, t.y FROM items i JOIN sites t ON i.k = t.k;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE sites SET k = 2 WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
UPDATE sites SET k = 3 WHERE k IS NULL;
INSERT INTO items VALUES (7, 1), (8, 3), (9, 1);
UPDATE items SET k = 2 WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE k = 2;
UPDATE items SET k = 1 WHERE k = 2;
UPDATE sites SET k = 3 WHERE k IS NULL;
UPDATE items SET k = NULL WHERE k = 1;
-- step
DELETE FROM items WHERE k = 2;
UPDATE sites SET y = 2 WHERE sid % 3 = 2;
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO sites VALUES (9, NULL, 3), (10, 3, NULL);
-- step
UPDATE items SET k = 2 WHERE k = 1;
INSERT INTO items VALUES (12, 3), (13, 1);
-- step
INSERT INTO items VALUES (14, 2), (15, 1);
-- step
INSERT INTO sites VALUES (11, NULL, 2), (12, 3, 2);
-- step
INSERT INTO items VALUES (18, 2), (19, 1);
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
INSERT INTO sites VALUES (13, 3, 1), (14, NULL, 2);
