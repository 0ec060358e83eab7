-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, 3, NULL), (3, 2, 2), (4, 1, 3), (5, 3, 1), (6, 3, NULL);
-- view v1 DIFFERENTIAL
SELECT k, x, rank() OVER (PARTITION BY k ORDER BY x) AS r FROM items;
-- step
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET x = NULL WHERE x = 2;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (7, 3, 1), (8, 1, 1);
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (9, 3, 1), (10, 3, 1);
-- step
INSERT INTO items VALUES (11, NULL, 3), (12, 3, 3);
-- step
INSERT INTO items VALUES (13, 2, 2), (14, 3, 1);
