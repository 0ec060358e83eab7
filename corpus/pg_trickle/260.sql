-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE stock (id int, k int);
-- view v1 IMMEDIATE
SELECT k FROM items EXCEPT SELECT k FROM stock;
-- step
UPDATE stock SET k = 1 WHERE k = 3;
-- step
INSERT INTO items VALUES (2, 2), (2, 1);
-- step
DELETE FROM stock WHERE id % 3 = 1;
-- step
UPDATE items SET k = 1 WHERE k = 3;
-- step
UPDATE items SET k = 1 WHERE k = 1;
-- step
DELETE FROM stock WHERE k IS NULL;
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 2;
-- step
INSERT INTO items VALUES (1, 3), (1, NULL);
-- step
UPDATE stock SET k = 1 WHERE id % 3 = 2;
-- step
UPDATE items SET k = 3 WHERE k = 3;
