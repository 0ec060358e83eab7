-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, NULL), (2, 2, 1), (3, 3, 1), (4, 3, 3);
-- view v1 IMMEDIATE
SELECT k, x, rank() OVER (PARTITION BY k ORDER BY x) AS r FROM items;
-- step
DELETE FROM items WHERE k IS NULL;
UPDATE items SET x = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 1 WHERE id % 3 = 1;
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE x IS NULL;
-- step
INSERT INTO items VALUES (5, 2, 1), (6, NULL, 3);
-- step
INSERT INTO items VALUES (7, 2, NULL), (8, NULL, 2), (9, 2, NULL);
-- step
INSERT INTO items VALUES (10, NULL, 2), (11, 3, 2);
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (12, NULL, 3), (13, NULL, 1);
DELETE FROM items WHERE k IS NULL;
