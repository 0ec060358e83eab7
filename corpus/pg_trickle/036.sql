-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
INSERT INTO items VALUES (3, 1, 1), (1, 1, 3), (2, 2, 2), (2, NULL, 3), (2, 1, 3);
-- view v1 IMMEDIATE
SELECT id, x, sum(x) OVER (ORDER BY id) AS r FROM items;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
UPDATE items SET k = NULL WHERE k = 2;
INSERT INTO items VALUES (1, 1, 2), (3, 2, NULL);
