-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 3), (2, 2, 2), (3, 2, NULL), (4, 1, 3);
-- view v1 DIFFERENTIAL
SELECT id, k, x, lag(x) OVER (PARTITION BY k ORDER BY id) AS r, sum(x) OVER (PARTITION BY k ORDER BY id ROWS 1 PRECEDING) AS t FROM items;
-- step
INSERT INTO items VALUES (5, 2, 1), (6, NULL, NULL);
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (7, 2, NULL), (8, 3, 3);
UPDATE items SET k = 3 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (9, NULL, 2), (10, 3, 2);
-- step
UPDATE items SET x = 2 WHERE k = 2;
UPDATE items SET k = 1 WHERE x = 2;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 1;
