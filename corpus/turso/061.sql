-- engine: turso
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 3), (2, 3, 2), (3, 1, 1), (4, NULL, 3);
INSERT INTO stock VALUES (1, NULL, NULL), (2, 3, 3), (3, NULL, 3);
-- view v1
SELECT k, x FROM items UNION ALL SELECT k, x FROM stock;
-- step
INSERT INTO stock VALUES (4, NULL, 2), (5, NULL, NULL);
UPDATE stock SET k = NULL WHERE x = 3;
-- step
DELETE FROM stock WHERE x IS NULL;
UPDATE items SET k = 1 WHERE k = 2;
-- step
INSERT INTO stock VALUES (6, 2, 2), (7, 1, 1);
UPDATE stock SET k = 2 WHERE id % 3 = 2;
-- step
UPDATE stock SET x = 3 WHERE k IS NULL;
-- step
INSERT INTO items VALUES (5, 3, 2), (6, NULL, 1);
-- step
UPDATE stock SET x = 2 WHERE k IS NULL;
INSERT INTO items VALUES (7, 3, 1), (8, NULL, 3);
-- step
UPDATE stock SET x = 2 WHERE k = 1;
UPDATE items SET k = NULL WHERE x = 3;
INSERT INTO stock VALUES (8, 3, NULL), (9, 1, 1);
INSERT INTO stock VALUES (10, 3, NULL), (11, 1, 1);
-- step
INSERT INTO stock VALUES (12, 2, 3), (13, 3, 3);
-- step
UPDATE stock SET x = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (9, 3, 1), (10, 2, NULL);
INSERT INTO stock VALUES (14, 3, 1), (15, 2, 2), (16, 3, 1);
UPDATE stock SET k = 2 WHERE x = 3;
-- step
DELETE FROM stock WHERE k = 3;
INSERT INTO stock VALUES (17, 2, 1), (18, 1, 1), (19, 2, 1);
-- step
UPDATE stock SET x = 2 WHERE k = 2;
INSERT INTO items VALUES (11, 2, 3), (12, 3, 3), (13, 2, 3);
-- step
UPDATE items SET x = NULL WHERE id % 3 = 0;
INSERT INTO stock VALUES (20, 1, 1), (21, 3, 3);
-- step
INSERT INTO items VALUES (14, 3, 2), (15, 3, 1);
-- step
INSERT INTO stock VALUES (22, NULL, NULL), (23, 2, 2);
INSERT INTO stock VALUES (24, 1, 3), (25, NULL, 1);
-- step
UPDATE stock SET x = 2 WHERE k IS NULL;
-- step
UPDATE stock SET x = 2 WHERE id % 3 = 0;
-- step
UPDATE stock SET k = 1 WHERE x IS NULL;
DELETE FROM items WHERE x = 3;
INSERT INTO items VALUES (16, 3, 2), (17, NULL, 2);
DELETE FROM stock WHERE x IS NULL;
-- step
UPDATE stock SET x = 1 WHERE k IS NULL;
UPDATE items SET x = NULL WHERE k = 1;
INSERT INTO items VALUES (18, 1, 1), (19, NULL, 2);
UPDATE items SET k = NULL WHERE x = 2;
-- step
DELETE FROM stock WHERE id % 3 = 2;
INSERT INTO stock VALUES (26, 2, 2), (27, 3, 2);
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 2;
INSERT INTO items VALUES (20, NULL, NULL), (21, 3, 3), (22, NULL, NULL);
UPDATE items SET k = 3 WHERE id % 3 = 1;
UPDATE stock SET k = 1 WHERE k = 1;
-- step
INSERT INTO stock VALUES (28, 1, 2), (29, 1, 1);
INSERT INTO items VALUES (23, 1, 1), (24, 1, 3);
-- step
INSERT INTO items VALUES (25, 2, 1), (26, NULL, 2), (27, 2, 1);
INSERT INTO items VALUES (28, NULL, NULL), (29, 2, 1);
-- step
INSERT INTO items VALUES (30, 2, NULL), (31, 3, 1), (32, 2, NULL);
DELETE FROM stock WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (33, NULL, 3), (34, 2, 3);
INSERT INTO stock VALUES (30, 2, 3), (31, 2, NULL), (32, 2, 3);
INSERT INTO items VALUES (35, 2, 2), (36, 1, NULL);
INSERT INTO items VALUES (37, 1, 1), (38, 2, 2);
