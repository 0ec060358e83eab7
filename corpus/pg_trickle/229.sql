-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k FROM items INTERSECT ALL SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET k = NULL WHERE x = 3;
UPDATE items SET k = NULL WHERE x = 1;
-- step
DELETE FROM items WHERE id % 3 = 1;
DELETE FROM items WHERE k = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE k = 1;
UPDATE items SET x = NULL WHERE k = 3;
UPDATE items SET k = 1 WHERE id % 3 = 0;
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO items VALUES (21, 2, NULL), (22, 3, NULL);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE x = 1;
UPDATE items SET k = 2 WHERE x = 3;
-- step
UPDATE items SET k = 3 WHERE k = 1;
UPDATE items SET x = 1 WHERE k = 2;
UPDATE items SET x = NULL WHERE k = 3;
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (38, 1, 1), (39, NULL, 1);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
