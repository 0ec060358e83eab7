-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 2), (2, 1, NULL), (3, 1, 2), (4, 3, NULL);
-- view v1
SELECT k, min(x) AS lo, max(x) AS hi FROM items GROUP BY k;
-- step
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET x = 3 WHERE x = 2;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (5, 3, 1), (6, 2, 2);
-- step
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (7, 2, 1), (8, 2, 3);
