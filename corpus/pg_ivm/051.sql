-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, 2), (2, 3, NULL), (3, NULL, 2);
-- view v1
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
INSERT INTO items VALUES (4, 3, 1), (5, NULL, 3), (6, 3, 1);
-- step
INSERT INTO items VALUES (7, 2, 1), (8, NULL, NULL);
-- step
UPDATE items SET x = 1 WHERE x = 2;
-- step
INSERT INTO items VALUES (9, 2, 3), (10, 1, NULL);
-- step
UPDATE items SET k = 1 WHERE x = 2;
INSERT INTO items VALUES (11, 1, 3), (12, 2, 2), (13, 1, 3);
UPDATE items SET k = NULL WHERE x = 3;
UPDATE items SET k = NULL WHERE k IS NULL;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (14, 1, NULL), (15, NULL, 3);
DELETE FROM items WHERE x = 2;
-- step
UPDATE items SET k = 2 WHERE x = 1;
UPDATE items SET k = 3 WHERE x IS NULL;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
INSERT INTO items VALUES (16, NULL, 1), (17, 2, 2);
-- step
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (18, 2, 1), (19, NULL, 1);
UPDATE items SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (20, NULL, 1), (21, NULL, 1), (22, NULL, 1);
-- step
UPDATE items SET k = NULL WHERE x = 3;
INSERT INTO items VALUES (23, 3, 3), (24, 1, 1);
-- step
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (25, NULL, 3), (26, 3, 3);
DELETE FROM items WHERE x = 3;
-- step
UPDATE items SET k = NULL WHERE id % 3 = 1;
INSERT INTO items VALUES (27, 2, NULL), (28, 3, 1), (29, 2, NULL);
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (30, 2, 1), (31, 1, 2), (32, 2, 1);
-- step
UPDATE items SET k = 2 WHERE k = 2;
-- step
INSERT INTO items VALUES (33, 2, 2), (34, 1, 1), (35, 2, 2);
UPDATE items SET x = 3 WHERE k = 2;
-- step
INSERT INTO items VALUES (36, NULL, 3), (37, 2, 3);
-- step
UPDATE items SET k = 3 WHERE id % 3 = 2;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 0;
DELETE FROM items WHERE k = 2;
DELETE FROM items WHERE x IS NULL;
UPDATE items SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (38, 1, 1), (39, NULL, 2), (40, 1, 1);
UPDATE items SET k = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (41, NULL, 1), (42, 2, NULL);
DELETE FROM items WHERE x = 1;
UPDATE items SET x = 2 WHERE id % 3 = 2;
INSERT INTO items VALUES (43, 3, 2), (44, 3, 1);
