-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, 1), (2, NULL, NULL), (3, 1, 1), (4, NULL, 1);
INSERT INTO stock VALUES (1, 1, 1), (2, 3, 1), (3, 3, 1);
-- view v1 IMMEDIATE
SELECT k, x FROM items UNION SELECT k, x FROM stock;
-- step
INSERT INTO stock VALUES (4, 2, NULL), (5, 2, NULL);
-- step
DELETE FROM items WHERE k = 2;
INSERT INTO stock VALUES (6, 1, NULL), (7, 1, 1);
-- step
INSERT INTO items VALUES (5, 3, 1), (6, 2, 3);
-- step
UPDATE stock SET x = 2 WHERE id % 3 = 1;
-- step
UPDATE stock SET k = 1 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (7, 1, NULL), (8, NULL, 3);
UPDATE items SET x = 1 WHERE x = 1;
UPDATE items SET k = 1 WHERE x IS NULL;
DELETE FROM stock WHERE k = 1;
