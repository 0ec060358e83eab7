-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 2, 3), (2, 2, 1), (3, NULL, 3);
-- view v1
SELECT min(x) AS lo, max(x) AS hi, count(*) AS c FROM items;
-- step
INSERT INTO items VALUES (4, 1, NULL), (5, 3, NULL);
-- step
INSERT INTO items VALUES (8, 3, 2), (9, 2, NULL);
-- step
UPDATE items SET k = NULL WHERE k = 3;
INSERT INTO items VALUES (12, 3, 2), (13, 1, 3), (14, 3, 2);
-- step
INSERT INTO items VALUES (15, NULL, 2), (16, 1, 3);
-- step
UPDATE items SET k = 1 WHERE x = 1;
INSERT INTO items VALUES (17, 1, 3), (18, NULL, 3), (19, 1, 3);
-- step
UPDATE items SET k = 1 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (20, 3, 2), (21, 2, 3);
-- step
UPDATE items SET x = 1 WHERE x = 1;
-- step
INSERT INTO items VALUES (22, 3, 1), (23, NULL, 2);
-- step
INSERT INTO items VALUES (24, 1, NULL), (25, NULL, 3);
INSERT INTO items VALUES (26, NULL, 2), (27, 3, 3);
-- step
INSERT INTO items VALUES (28, 2, 2), (29, 3, 2);
UPDATE items SET x = 2 WHERE x = 3;
-- step
UPDATE items SET x = NULL WHERE k = 2;
INSERT INTO items VALUES (30, 3, 2), (31, NULL, 2);
UPDATE items SET k = NULL WHERE id % 3 = 0;
INSERT INTO items VALUES (32, NULL, 3), (33, 1, 1);
-- step
DELETE FROM items WHERE x IS NULL;
-- step
INSERT INTO items VALUES (34, 1, 2), (35, 3, 3), (36, 1, 2);
-- step
INSERT INTO items VALUES (39, NULL, 2), (40, 2, 1);
-- step
INSERT INTO items VALUES (41, 3, NULL), (42, 1, 2);
