-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (1, NULL, NULL), (2, NULL, NULL), (3, 3, NULL);
INSERT INTO stock VALUES (1, 2, 3), (2, 2, NULL), (3, 2, 1), (4, 3, 1), (5, 1, NULL);
-- view v1 IMMEDIATE
SELECT id FROM items EXCEPT ALL SELECT id FROM stock WHERE x = 1 AND k = 1;
-- step
INSERT INTO items VALUES (4, 2, 2), (5, 3, 3);
-- step
UPDATE items SET x = NULL WHERE k = 1;
-- step
UPDATE stock SET k = 1 WHERE x = 3;
-- step
UPDATE items SET x = NULL WHERE k IS NULL;
-- step
UPDATE items SET k = 1 WHERE x = 2;
-- step
INSERT INTO stock VALUES (12, 3, NULL), (13, 3, 3), (14, 3, NULL);
