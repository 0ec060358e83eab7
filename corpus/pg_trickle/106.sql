-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 2, 3), (3, 2, 1), (1, 1, 1);
-- view v1 IMMEDIATE
SELECT id, k, x, row_number() OVER (PARTITION BY k ORDER BY x, id) AS r FROM items;
-- step
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (1, 2, NULL), (2, NULL, 2);
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 3, 2), (3, 1, 1);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE x = 1;
UPDATE items SET x = NULL WHERE k = 3;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET k = 1 WHERE x = 1;
