-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k, x FROM items EXCEPT SELECT k, x FROM stock;
-- step
UPDATE items SET x = 3 WHERE x = 1;
-- step
UPDATE items SET x = 1 WHERE x = 1;
UPDATE stock SET k = 2 WHERE x IS NULL;
-- step
INSERT INTO items VALUES (7, 2, 3), (8, 1, 2);
-- step
UPDATE stock SET x = 1 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (9, NULL, NULL), (10, NULL, 2), (11, NULL, NULL);
UPDATE stock SET x = NULL WHERE id % 3 = 0;
UPDATE stock SET x = 2 WHERE x IS NULL;
UPDATE stock SET x = 1 WHERE k = 1;
-- step
UPDATE items SET x = 1 WHERE x = 1;
INSERT INTO items VALUES (12, 3, 3), (13, 1, 2);
INSERT INTO items VALUES (14, 2, 1), (15, 1, 1);
UPDATE stock SET x = NULL WHERE id % 3 = 2;
