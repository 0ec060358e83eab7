-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, NULL), (2, 1, 1), (3, NULL, NULL);
-- view v1
SELECT i.id, i.x, q.c FROM items i, LATERAL (SELECT i.x + 1 AS c) q;
-- step
DELETE FROM items WHERE k IS NULL;
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (4, 3, 3), (5, 2, 1), (6, 3, 3);
-- step
INSERT INTO items VALUES (7, NULL, 2), (8, NULL, NULL);
UPDATE items SET k = 2 WHERE x = 1;
-- step
INSERT INTO items VALUES (9, 1, NULL), (10, NULL, NULL);
-- step
INSERT INTO items VALUES (11, 3, 1), (12, 3, 3);
INSERT INTO items VALUES (13, NULL, 3), (14, 2, NULL);
INSERT INTO items VALUES (15, 2, 1), (16, NULL, 3), (17, 2, 1);
UPDATE items SET k = 3 WHERE k = 2;
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (18, 2, 1), (19, NULL, 3);
-- step
INSERT INTO items VALUES (20, NULL, 1), (21, 2, 3), (22, NULL, 1);
INSERT INTO items VALUES (23, 1, 2), (24, 2, NULL), (25, 1, 2);
DELETE FROM items WHERE id % 3 = 0;
UPDATE items SET x = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (26, 2, 3), (27, 2, NULL), (28, 2, 3);
-- step
INSERT INTO items VALUES (29, 2, 3), (30, NULL, NULL);
INSERT INTO items VALUES (31, NULL, 3), (32, 3, 1);
-- step
INSERT INTO items VALUES (33, NULL, 3), (34, 3, 3);
-- step
INSERT INTO items VALUES (35, NULL, 2), (36, 1, 2), (37, NULL, 2);
DELETE FROM items WHERE x = 3;
UPDATE items SET x = 3 WHERE k IS NULL;
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET x = NULL WHERE k = 3;
