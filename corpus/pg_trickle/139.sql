-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match last_match | first_match last_match |  | first_match key_changed several_tables |  |  | from_null several_tables | several_tables | several_tables | rollback several_tables | rollback several_tables to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int CHECK (k <> -7), n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), f float8);
CREATE TABLE sites (sid int, k int, y int, z int, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int, sid int, PRIMARY KEY (nid, sid));
INSERT INTO items VALUES (1, 1, 1.00);
INSERT INTO stock VALUES (1, 1, NULL), (5, 1, NULL);
INSERT INTO sites VALUES (2, 1, NULL, 0), (1, -1, 0, -1), (4, 1, 3, -1), (7, 4, 3, 1);
INSERT INTO notes VALUES (4, -1), (4, 1), (5, 6);
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.k, n, r2.id AS c1, r2.k AS c2 FROM items AS r1 LEFT JOIN stock AS r2 ON r1.k = r2.k WHERE r1.k = ANY (SELECT k FROM sites AS r3 WHERE (y, z) < (2, 2));
-- step
INSERT INTO items VALUES (-1, 1, 1.00);
-- step
-- skip: v1
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 1);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1
INSERT INTO stock VALUES (4, 1, 2.25);
INSERT INTO items VALUES (5, 1, 0.00);
UPDATE items SET n = n WHERE id = 1;
UPDATE sites SET sid = 6 WHERE sid = 4 AND k = 1;
INSERT INTO notes VALUES (2, 3);
INSERT INTO sites VALUES (1, 3, 1, 2);
-- step
UPDATE sites SET y = 2 WHERE sid = 6 AND k = 1;
-- step
INSERT INTO items VALUES (2, 1, NULL);
-- step
DELETE FROM sites WHERE sid = 6;
DELETE FROM stock WHERE id = 1;
UPDATE items SET n = 10.00 WHERE id = 2;
INSERT INTO sites VALUES (4, 3, 1, 3);
-- step
-- skip: v1
INSERT INTO notes VALUES (0, 3);
INSERT INTO sites VALUES (2, 3, 2, 1);
-- step
INSERT INTO stock VALUES (6, 1, 2.25);
INSERT INTO items VALUES (7, 1, 10.00);
INSERT INTO sites VALUES (7, 1, 1, 3);
-- step
BEGIN;
UPDATE sites SET y = 2 WHERE y = 0;
ROLLBACK;
INSERT INTO sites VALUES (10, 1, 3, 3);
INSERT INTO stock VALUES (2, 1, 2.25);
-- step
UPDATE sites SET z = -1 WHERE sid = 7 AND k = 1;
BEGIN;
INSERT INTO stock VALUES (3, 1, 2.25);
UPDATE sites SET z = NULL WHERE sid = 10;
ROLLBACK;
DELETE FROM items WHERE id = 2;
