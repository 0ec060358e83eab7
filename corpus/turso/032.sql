-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (2, 3, 2), (1, 2, 2), (1, 2, 3), (3, 3, 2), (2, NULL, 3);
-- view v1
SELECT k, min(x) AS lo, max(x) AS hi FROM items GROUP BY k;
-- step
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET k = 3 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, 3, 1), (1, 2, 1), (2, 3, 1);
UPDATE items SET x = 2 WHERE x = 2;
UPDATE items SET k = 1 WHERE x = 3;
UPDATE items SET x = 3 WHERE x = 3;
-- step
INSERT INTO items VALUES (2, 3, 1), (1, 3, 3);
-- step
UPDATE items SET k = 1 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (2, NULL, 2), (2, 3, 2);
-- step
UPDATE items SET x = 3 WHERE x IS NULL;
UPDATE items SET x = 2 WHERE k = 1;
-- step
INSERT INTO items VALUES (2, NULL, NULL), (3, 1, 2);
-- step
DELETE FROM items WHERE k IS NULL;
INSERT INTO items VALUES (1, 3, 2), (1, 3, 2);
