-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
-- view v1 IMMEDIATE
SELECT k FROM items EXCEPT ALL SELECT k FROM stock WHERE x = 1 AND k = 1;
-- step
INSERT INTO stock VALUES (1, 3, NULL), (1, 3, 1);
-- step
UPDATE stock SET k = 3 WHERE x = 3;
INSERT INTO items VALUES (2, 2, NULL), (3, 1, 3);
-- step
UPDATE items SET x = 2 WHERE id % 3 = 2;
UPDATE stock SET k = 3 WHERE x IS NULL;
-- step
DELETE FROM stock WHERE k = 1;
-- step
UPDATE stock SET k = 3 WHERE x = 3;
-- step
INSERT INTO stock VALUES (3, NULL, 1), (1, 1, NULL), (3, NULL, 1);
