-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int);
CREATE TABLE stock (id int, k int);
-- view v1 DIFFERENTIAL
SELECT k FROM items EXCEPT SELECT k FROM stock;
-- step
DELETE FROM items WHERE id % 3 = 1;
-- step
DELETE FROM stock WHERE k IS NULL;
-- step
UPDATE stock SET k = NULL WHERE k = 1;
-- step
UPDATE stock SET k = 1 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE k IS NULL;
UPDATE items SET k = 1 WHERE id % 3 = 1;
DELETE FROM items WHERE k = 1;
-- step
UPDATE items SET k = NULL WHERE k IS NULL;
UPDATE stock SET k = 2 WHERE id % 3 = 1;
-- step
INSERT INTO items VALUES (3, 3), (2, NULL), (3, 3);
INSERT INTO items VALUES (3, NULL), (3, 2);
