-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k, x FROM items EXCEPT SELECT k, x FROM stock;
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 2;
-- step
UPDATE items SET x = 1 WHERE k = 1;
-- step
UPDATE stock SET x = 1 WHERE x = 2;
-- step
DELETE FROM stock WHERE id % 3 = 0;
UPDATE stock SET k = NULL WHERE id % 3 = 1;
INSERT INTO items VALUES (3, NULL, 3), (1, 3, 1), (3, NULL, 3);
DELETE FROM items WHERE x = 2;
-- step
UPDATE stock SET k = 3 WHERE k = 3;
-- step
DELETE FROM items WHERE k = 1;
UPDATE stock SET x = 3 WHERE k = 1;
-- step
UPDATE stock SET x = 3 WHERE k = 2;
DELETE FROM stock WHERE x = 3;
UPDATE stock SET k = 3 WHERE x IS NULL;
UPDATE items SET k = 2 WHERE k = 2;
-- step
DELETE FROM stock WHERE k = 1;
-- step
INSERT INTO items VALUES (3, NULL, NULL), (2, 3, 2);
-- step
INSERT INTO items VALUES (2, 3, 3), (3, NULL, 1);
