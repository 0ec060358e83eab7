-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 2, NULL), (3, 1, NULL), (4, 2, 2), (5, 1, 2);
-- view v1 DIFFERENTIAL
SELECT k, x, count(*) OVER (PARTITION BY k) AS r FROM items;
-- step
UPDATE items SET x = 3 WHERE x = 3;
-- step
UPDATE items SET x = 1 WHERE k = 3;
-- step
DELETE FROM items WHERE x = 1;
