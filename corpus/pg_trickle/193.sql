-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 1), (2, 3, NULL), (3, 2, 3), (4, 3, 3);
-- view v1 DIFFERENTIAL
SELECT k, x, rank() OVER (PARTITION BY k ORDER BY x) AS r FROM items;
-- step
INSERT INTO items VALUES (5, 2, 1), (6, 1, 3), (7, 2, 1);
INSERT INTO items VALUES (8, 1, NULL), (9, 3, 2);
UPDATE items SET k = NULL WHERE x IS NULL;
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (10, 1, 2), (11, 1, NULL);
-- step
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 1;
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE items SET x = 2 WHERE id % 3 = 0;
