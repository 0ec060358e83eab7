-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, 3, 1), (2, 2, NULL), (3, NULL, 2), (4, NULL, 2);
INSERT INTO stock VALUES (1, 3, 2), (2, 3, 2), (3, 2, NULL), (4, 1, 2), (5, 2, 2), (6, 3, 2);
-- view v1 DIFFERENTIAL
SELECT id FROM items EXCEPT SELECT id FROM stock WHERE x = 1 AND k = 1;
-- step
INSERT INTO items VALUES (5, 2, 2), (6, 2, 1);
-- step
INSERT INTO stock VALUES (12, 2, NULL), (13, 2, 3);
INSERT INTO items VALUES (7, NULL, 2), (8, NULL, 2);
-- step
UPDATE stock SET k = NULL WHERE k = 3;
UPDATE stock SET x = 2 WHERE id % 3 = 0;
-- step
INSERT INTO stock VALUES (14, NULL, 1), (15, NULL, 3);
-- step
UPDATE stock SET k = 3 WHERE x = 1;
DELETE FROM stock WHERE id % 3 = 2;
-- step
UPDATE stock SET x = 2 WHERE x = 2;
