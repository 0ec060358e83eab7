-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 2), (2, 1, 3), (3, 3, 3), (4, 2, 1), (5, 2, 3), (6, 3, 2);
-- view v1 IMMEDIATE
SELECT id, k, x, lag(x) OVER (PARTITION BY k ORDER BY id) AS r, sum(x) OVER (PARTITION BY k ORDER BY id ROWS 1 PRECEDING) AS t FROM items;
-- step
DELETE FROM items WHERE k = 2;
INSERT INTO items VALUES (7, NULL, 2), (8, 2, 3);
UPDATE items SET k = 2 WHERE x IS NULL;
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (9, 3, 2), (10, NULL, 1);
INSERT INTO items VALUES (11, NULL, 3), (12, 3, 2), (13, NULL, 3);
INSERT INTO items VALUES (14, NULL, 1), (15, 3, 3);
INSERT INTO items VALUES (16, 1, 3), (17, 3, 3), (18, 1, 3);
-- step
INSERT INTO items VALUES (19, NULL, 3), (20, 3, 3);
INSERT INTO items VALUES (21, 3, NULL), (22, 2, 2), (23, 3, NULL);
-- step
INSERT INTO items VALUES (24, NULL, 3), (25, 3, NULL);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
DELETE FROM items WHERE id % 3 = 0;
