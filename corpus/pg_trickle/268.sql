-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
-- view v1 DIFFERENTIAL
SELECT k FROM items EXCEPT ALL SELECT k FROM stock WHERE x = 1 AND k = 1;
-- step
DELETE FROM items WHERE k IS NULL;
-- step
UPDATE items SET k = 3 WHERE k = 2;
INSERT INTO stock VALUES (10, 3, NULL), (11, 2, 1), (12, 3, NULL);
-- step
INSERT INTO items VALUES (9, 3, 3), (10, 2, 1);
-- step
INSERT INTO stock VALUES (13, NULL, 1), (14, NULL, 3), (15, NULL, 1);
UPDATE stock SET x = NULL WHERE id % 3 = 0;
INSERT INTO stock VALUES (16, 3, NULL), (17, 3, 2);
UPDATE items SET x = 1 WHERE k = 2;
-- step
UPDATE stock SET x = 1 WHERE id % 3 = 0;
UPDATE stock SET k = 2 WHERE id % 3 = 1;
-- step
INSERT INTO stock VALUES (18, 3, 2), (19, 3, 1), (20, 3, 2);
DELETE FROM stock WHERE id % 3 = 0;
