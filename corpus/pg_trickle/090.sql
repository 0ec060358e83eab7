-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int, s text);
INSERT INTO items VALUES (3, 1, 3, 'c'), (3, 2, 3, 'b'), (2, 3, 3, 'b'), (1, 1, 3, 'c');
-- view v1 DIFFERENTIAL
SELECT id, k, x, rank() OVER (PARTITION BY k, s ORDER BY x DESC) AS r FROM items;
-- step
UPDATE items SET s = 'b' WHERE x = 1;
-- step
UPDATE items SET x = NULL WHERE s IS NULL;
