-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
-- view v1 IMMEDIATE
SELECT k FROM items INTERSECT ALL SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL;
-- step
UPDATE items SET k = 2 WHERE x = 1;
INSERT INTO items VALUES (12, NULL, 3), (13, NULL, NULL);
INSERT INTO items VALUES (14, 3, 1), (15, 2, 3), (16, 3, 1);
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE x = 1;
UPDATE items SET x = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET k = 2 WHERE k = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
