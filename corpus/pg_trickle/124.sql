-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
-- view v1 IMMEDIATE
SELECT k FROM items INTERSECT ALL SELECT k FROM items WHERE k IS NOT NULL OR x IS NOT NULL;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
DELETE FROM items WHERE x IS NULL;
UPDATE items SET k = 1 WHERE k = 3;
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
INSERT INTO items VALUES (6, NULL, 2), (7, 1, 2);
-- step
INSERT INTO items VALUES (26, NULL, NULL), (27, 3, 1);
-- step
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (36, NULL, 2), (37, 2, 1);
-- step
DELETE FROM items WHERE id % 3 = 0;
