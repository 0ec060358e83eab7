-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, 2, 2), (3, NULL, 3), (3, 3, NULL), (1, 2, NULL), (3, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT id, x, sum(x) OVER (ORDER BY id) AS r FROM items;
-- step
DELETE FROM items WHERE id % 3 = 2;
DELETE FROM items WHERE id % 3 = 2;
UPDATE items SET x = 3 WHERE k = 1;
DELETE FROM items WHERE x = 2;
-- step
INSERT INTO items VALUES (3, 3, 2), (1, 1, 1);
-- step
UPDATE items SET k = 1 WHERE k = 1;
