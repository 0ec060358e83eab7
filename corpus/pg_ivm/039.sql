-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, NULL), (2, 1, 2), (3, NULL, 2);
-- view v1
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
DELETE FROM items WHERE x IS NULL;
INSERT INTO items VALUES (4, 1, 2), (5, 1, 3);
-- step
INSERT INTO items VALUES (6, 1, 2), (7, NULL, 2), (8, 1, 2);
UPDATE items SET x = 2 WHERE x IS NULL;
DELETE FROM items WHERE x = 1;
INSERT INTO items VALUES (9, NULL, 1), (10, 3, 3), (11, NULL, 1);
-- step
INSERT INTO items VALUES (12, 2, 3), (13, 3, 3), (14, 2, 3);
-- step
UPDATE items SET x = 3 WHERE k = 1;
DELETE FROM items WHERE x = 2;
INSERT INTO items VALUES (15, 2, NULL), (16, NULL, 2);
UPDATE items SET k = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (17, 3, 3), (18, 1, 1);
UPDATE items SET k = NULL WHERE k = 1;
-- step
INSERT INTO items VALUES (19, 3, 1), (20, 1, 1);
-- step
DELETE FROM items WHERE x = 1;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (21, 2, 1), (22, 3, NULL);
DELETE FROM items WHERE id % 3 = 1;
UPDATE items SET x = 1 WHERE k = 2;
UPDATE items SET x = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (23, 1, 1), (24, NULL, NULL);
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (25, 1, NULL), (26, NULL, 1);
INSERT INTO items VALUES (27, 2, 3), (28, 3, 3);
UPDATE items SET k = 1 WHERE k = 1;
INSERT INTO items VALUES (29, 2, 2), (30, 2, NULL), (31, 2, 2);
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
UPDATE items SET x = NULL WHERE k = 3;
-- step
INSERT INTO items VALUES (32, 1, NULL), (33, NULL, 3), (34, 1, NULL);
-- step
INSERT INTO items VALUES (35, 1, NULL), (36, 3, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 3;
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (37, NULL, 3), (38, 1, 1);
UPDATE items SET k = 2 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
UPDATE items SET x = 2 WHERE k = 1;
-- step
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE x = 3;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 1 WHERE k = 1;
