-- engine: pg_trickle
-- mode: DIFFERENTIAL
-- transitions: |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE stock (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (1, 3), (2, 1), (3, 1);
INSERT INTO stock VALUES (1, 1), (2, 3), (3, 2);
INSERT INTO sites VALUES (1, 1), (2, 3), (3, 1), (4, 1), (5, 2), (6, 1);
-- view v1 IMMEDIATE
SELECT k FROM items UNION SELECT k FROM stock UNION SELECT k FROM sites;
-- step
INSERT INTO sites VALUES (7, 2), (8, NULL);
-- step
INSERT INTO items VALUES (4, 1), (5, 2);
-- step
UPDATE sites SET k = 2 WHERE k = 2;
-- step
UPDATE stock SET k = NULL WHERE id % 3 = 1;
-- step
INSERT INTO sites VALUES (9, 2), (10, 2), (11, 2);
-- step
UPDATE stock SET k = NULL WHERE k = 2;
DELETE FROM sites WHERE k = 1;
UPDATE items SET k = 2 WHERE id % 3 = 2;
UPDATE stock SET k = 1 WHERE k = 3;
