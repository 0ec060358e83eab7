-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, NULL), (2, 2, 1), (3, 3, 3), (4, 1, 2), (5, 1, 2), (6, NULL, NULL);
-- view v1 IMMEDIATE
SELECT DISTINCT k, x FROM items WHERE x < 3;
-- step
DELETE FROM items WHERE k = 3;
INSERT INTO items VALUES (7, 1, 1), (8, 3, 2);
-- step
UPDATE items SET k = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (9, 2, 1), (10, 2, 3);
INSERT INTO items VALUES (11, 2, 3), (12, 2, 2), (13, 2, 3);
INSERT INTO items VALUES (14, NULL, 3), (15, 1, 1), (16, NULL, 3);
UPDATE items SET x = 3 WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (17, 3, 2), (18, 1, 3), (19, 3, 2);
-- step
DELETE FROM items WHERE id % 3 = 0;
