-- engine: pg_ivm
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 1, NULL), (2, NULL, 2), (3, NULL, 1), (4, 1, 1);
-- view v1
SELECT i.id, i.k, i.x, g.v, g.o FROM items i, LATERAL unnest(ARRAY[i.k, i.x]) WITH ORDINALITY AS g(v, o);
-- step
INSERT INTO items VALUES (5, 1, NULL), (6, 3, NULL);
-- step
INSERT INTO items VALUES (7, 2, 2), (8, 1, 3), (9, 2, 2);
INSERT INTO items VALUES (10, 2, 2), (11, NULL, 2), (12, 2, 2);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET x = NULL WHERE id % 3 = 1;
-- step
DELETE FROM items WHERE x = 3;
UPDATE items SET k = 1 WHERE x = 3;
INSERT INTO items VALUES (13, 1, NULL), (14, 1, NULL);
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (15, 1, 3), (16, 3, 2), (17, 1, 3);
INSERT INTO items VALUES (18, 1, 1), (19, 3, 1);
INSERT INTO items VALUES (20, 1, 2), (21, 2, NULL);
INSERT INTO items VALUES (22, 2, NULL), (23, 1, NULL), (24, 2, NULL);
-- step
INSERT INTO items VALUES (25, 3, 3), (26, 2, NULL), (27, 3, 3);
-- step
DELETE FROM items WHERE x = 1;
DELETE FROM items WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (28, 3, 1), (29, 2, NULL);
INSERT INTO items VALUES (30, 2, 1), (31, 1, NULL), (32, 2, 1);
INSERT INTO items VALUES (33, 1, 2), (34, 1, 2), (35, 1, 2);
INSERT INTO items VALUES (36, 2, NULL), (37, 2, 3);
-- step
DELETE FROM items WHERE x = 2;
UPDATE items SET k = 1 WHERE x = 2;
-- step
INSERT INTO items VALUES (38, NULL, 3), (39, NULL, 3);
INSERT INTO items VALUES (40, 1, 1), (41, 3, 2), (42, 1, 1);
UPDATE items SET x = 2 WHERE id % 3 = 0;
DELETE FROM items WHERE id % 3 = 0;
-- step
DELETE FROM items WHERE k = 3;
UPDATE items SET x = 2 WHERE k = 1;
