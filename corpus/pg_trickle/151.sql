-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, 3, 2), (3, 3, 3), (4, NULL, 2), (5, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT id, k, x, lag(x) OVER (PARTITION BY k ORDER BY id) AS r, sum(x) OVER (PARTITION BY k ORDER BY id ROWS 1 PRECEDING) AS t FROM items;
-- step
UPDATE items SET x = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (6, NULL, NULL), (7, 1, NULL), (8, NULL, NULL);
-- step
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (9, 1, 2), (10, 3, NULL), (11, 1, 2);
-- step
INSERT INTO items VALUES (12, 2, NULL), (13, NULL, NULL), (14, 2, NULL);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 1;
