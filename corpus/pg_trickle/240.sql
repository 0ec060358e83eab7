-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k FROM items EXCEPT ALL SELECT k FROM stock WHERE x = 1 AND k = 1;
-- step
INSERT INTO stock VALUES (1, 2, 3), (2, 3, 1);
-- step
UPDATE items SET x = 1 WHERE x = 3;
DELETE FROM stock WHERE k IS NULL;
DELETE FROM stock WHERE x = 2;
INSERT INTO items VALUES (2, 3, 1), (2, 1, NULL);
-- step
INSERT INTO items VALUES (2, 1, NULL), (2, 3, 1);
-- step
UPDATE items SET x = 2 WHERE k IS NULL;
-- step
DELETE FROM stock WHERE x = 1;
-- step
UPDATE items SET x = 3 WHERE id % 3 = 2;
