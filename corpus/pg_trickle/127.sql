-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 1), (2, 3, 1), (3, 2, 3), (4, NULL, 3);
-- view v1 IMMEDIATE
SELECT DISTINCT ON (k) k, id, x FROM items ORDER BY k, x, id;
-- step
UPDATE items SET k = 3 WHERE x = 1;
DELETE FROM items WHERE id % 3 = 0;
-- step
UPDATE items SET x = 2 WHERE k = 3;
UPDATE items SET x = 3 WHERE k IS NULL;
INSERT INTO items VALUES (5, 3, 2), (6, NULL, NULL);
INSERT INTO items VALUES (7, 2, 2), (8, NULL, 2), (9, 2, 2);
-- step
INSERT INTO items VALUES (10, NULL, 3), (11, 1, 2);
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
DELETE FROM items WHERE k = 3;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
INSERT INTO items VALUES (17, 3, 3), (18, NULL, NULL);
DELETE FROM items WHERE x = 2;
UPDATE items SET k = 2 WHERE x = 2;
-- step
UPDATE items SET k = NULL WHERE k = 3;
-- step
UPDATE items SET k = NULL WHERE x = 3;
-- step
UPDATE items SET k = 3 WHERE k = 3;
-- step
INSERT INTO items VALUES (19, 3, 3), (20, 1, NULL);
UPDATE items SET k = 3 WHERE id % 3 = 0;
UPDATE items SET x = 3 WHERE x = 2;
DELETE FROM items WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (21, NULL, 1), (22, 3, 3);
DELETE FROM items WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 1;
INSERT INTO items VALUES (23, 1, 1), (24, 3, 1), (25, 1, 1);
-- step
UPDATE items SET x = 2 WHERE x = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE x = 3;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE x = 1;
-- step
INSERT INTO items VALUES (26, NULL, NULL), (27, 2, 3);
INSERT INTO items VALUES (28, 3, 2), (29, 2, 1), (30, 3, 2);
-- step
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE id % 3 = 0;
INSERT INTO items VALUES (31, NULL, NULL), (32, 2, 2);
UPDATE items SET x = 2 WHERE k = 2;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (33, 2, 2), (34, 3, 3);
-- step
UPDATE items SET x = 2 WHERE x = 2;
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
UPDATE items SET x = 3 WHERE x = 2;
DELETE FROM items WHERE x = 3;
