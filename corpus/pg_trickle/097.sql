-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 3), (2, 2, 2), (3, 1, 1), (4, 3, 3), (5, 3, NULL), (6, NULL, 3);
-- view v1 DIFFERENTIAL
SELECT k, x FROM items WHERE abs(x) > 1 OR k IS NULL;
-- step
INSERT INTO items VALUES (7, 3, 3), (8, NULL, 3);
-- step
INSERT INTO items VALUES (9, 2, 3), (10, NULL, 1);
-- step
INSERT INTO items VALUES (15, NULL, NULL), (16, NULL, NULL);
-- step
DELETE FROM items WHERE x IS NULL;
UPDATE items SET x = 1 WHERE x = 1;
-- step
INSERT INTO items VALUES (17, 3, 1), (18, 2, 3);
-- step
INSERT INTO items VALUES (19, NULL, 3), (20, 3, 1);
