-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k FROM items INTERSECT ALL SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL;
-- step
UPDATE items SET k = NULL WHERE x = 2;
INSERT INTO items VALUES (2, 3, 3), (2, 1, NULL);
UPDATE items SET x = 3 WHERE k = 1;
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = 1 WHERE x = 3;
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 2;
UPDATE items SET k = 2 WHERE x = 1;
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 2 WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 2, 3), (3, 2, 1);
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE x = 3;
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE x = 1;
-- step
INSERT INTO items VALUES (1, NULL, 1), (1, 3, 3);
-- step
UPDATE items SET k = NULL WHERE k = 2;
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 0;
UPDATE items SET k = NULL WHERE id % 3 = 1;
DELETE FROM items WHERE id % 3 = 2;
INSERT INTO items VALUES (2, 1, 2), (1, 3, 2);
-- step
INSERT INTO items VALUES (3, 2, NULL), (2, 1, 3);
