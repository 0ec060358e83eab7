-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
-- view v1 IMMEDIATE
SELECT k, x FROM items EXCEPT SELECT k, x FROM stock;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
INSERT INTO items VALUES (4, 2, 1), (5, 1, 1), (6, 2, 1);
-- step
UPDATE items SET x = 1 WHERE id % 3 = 2;
-- step
UPDATE stock SET x = 2 WHERE x = 2;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (11, 3, 1), (12, 1, NULL);
UPDATE stock SET k = 1 WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE k = 3;
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (13, 1, NULL), (14, 2, NULL);
DELETE FROM stock WHERE id % 3 = 2;
INSERT INTO items VALUES (15, 1, 2), (16, 2, NULL), (17, 1, 2);
DELETE FROM stock WHERE k = 3;
-- step
UPDATE items SET k = 2 WHERE id % 3 = 0;
-- step
INSERT INTO items VALUES (18, NULL, 2), (19, 1, 2), (20, NULL, 2);
DELETE FROM stock WHERE k = 1;
INSERT INTO items VALUES (21, NULL, 2), (22, 1, 2), (23, NULL, 2);
UPDATE stock SET x = 1 WHERE x = 3;
-- step
UPDATE items SET k = 1 WHERE x = 3;
-- step
UPDATE stock SET x = NULL WHERE x = 1;
-- step
INSERT INTO items VALUES (26, 1, 1), (27, 3, 2);
