-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: first_match | key_changed several_tables | last_match several_tables | key_changed last_match several_tables |  |  | several_tables |  | first_match last_match | first_match last_match | first_match key_changed rollback several_tables | several_tables | first_match | key_changed last_match several_tables |  |  | first_match |  | first_match rollback | several_tables | last_match several_tables | first_match | last_match | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (1, 0, 2, 'a', 0.50), (2, 2, 2, 'B', 0.50), (5, -1, 2, 'b', 0.00), (4, 2, 2, 'B', 0.00);
INSERT INTO stock VALUES (2, 1, 0, -1.5), (5, 1, 0, 2.25), (4, 1, 1, 2.25);
INSERT INTO sites VALUES (1, 1, 1, 1), (3, 0, 2, 1);
INSERT INTO notes VALUES (1, 2), (4, 2);
CREATE VIEW pv1 AS SELECT sid, y, z FROM sites AS r3;
-- view v1 AUTO
SELECT x, n FROM items AS r1 INTERSECT SELECT x, n FROM items AS r2;
-- step
BEGIN;
UPDATE items SET x = 1 WHERE id = 5;
UPDATE items SET x = 3 WHERE id = 1;
COMMIT;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 2), (5, 2) ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
UPDATE sites SET sid = 6 WHERE sid = 3;
-- step
INSERT INTO items VALUES (7, 0, 3, 'B', 0.50);
WITH written AS (UPDATE items SET k = -1 WHERE id = 7 RETURNING 1) DELETE FROM stock WHERE id = 2;
-- step
UPDATE sites SET k = 2 WHERE sid = 6;
UPDATE items SET n = 0.00 WHERE id = 1;
UPDATE items SET id = 9 WHERE id = 4;
-- step
-- skip: v1
INSERT INTO sites VALUES (5, 2, 1, 2);
-- step
UPDATE sites SET z = -1 WHERE z = 1;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 2);
INSERT INTO sites VALUES (7, 3, 2, 0);
-- step
-- skip: v1
INSERT INTO stock VALUES (6, 2, -1, -1.5);
-- step
DELETE FROM stock WHERE f = 2.25;
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 1, 0, 2.25), (4, 1, 1, 2.25);
-- step
BEGIN;
UPDATE items SET id = 8 WHERE id = 9;
COMMIT;
INSERT INTO items VALUES (4, 0, 3, 'a', 0.50);
INSERT INTO items VALUES (3, -1, 3, 'b', 0.00);
INSERT INTO sites VALUES (2, 3, -1, 2);
INSERT INTO notes VALUES (2, 3);
BEGIN;
INSERT INTO items VALUES (8, 1, 2, 'B', 0.00), (10, -1, 3, 'B', -1.50) ON CONFLICT (id) DO NOTHING;
-- refresh
ROLLBACK;
UPDATE items SET x = x;
-- step
-- skip: v1
ALTER TABLE stock DROP CONSTRAINT stock_pkey;
UPDATE items SET k = 3 WHERE id = 7;
ALTER TABLE stock ADD PRIMARY KEY (id);
INSERT INTO items VALUES (-1, 3, 3, 'B', 0.50);
DELETE FROM notes WHERE nid = 2;
UPDATE stock SET k = 0 WHERE id = 5;
-- step
-- skip: v1
INSERT INTO items VALUES (6, 2, 1, 'a', 0.00), (11, 1, 3, 'ab', 0.00);
INSERT INTO notes VALUES (0, 2);
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 6;
DELETE FROM stock WHERE id = 6;
-- refresh
UPDATE items SET id = 14 WHERE id = 5;
-- step
-- skip: v1
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 2), (4, 2), (5, 2), (3, 2), (0, 2);
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1, 1, 2.25);
-- step
UPDATE notes SET sid = sid + 1 WHERE nid BETWEEN 0 AND 3;
INSERT INTO sites VALUES (4, 0, 3, 1), (3, -1, 2, 0), (8, 2, 0, 0);
-- step
BEGIN;
UPDATE items SET x = x WHERE id = 14;
INSERT INTO items VALUES (5, 1, 2, 'B', 0.50);
ROLLBACK;
-- step
DELETE FROM items WHERE id = 7;
BEGIN;
WITH written AS (UPDATE items SET x = 1 WHERE id BETWEEN -1 AND 14 RETURNING 1) INSERT INTO sites VALUES (10, 1, 0, 3);
SAVEPOINT p;
UPDATE sites SET y = 1 WHERE sid = 7;
UPDATE sites SET y = -1 WHERE sid = 7;
UPDATE sites SET y = 1 WHERE sid = 7;
UPDATE sites SET y = 2 WHERE sid = 7;
RELEASE p;
DELETE FROM notes WHERE nid = 1;
COMMIT;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 4;
UPDATE items SET n = 0.00 WHERE id = 4;
-- step
-- fails
INSERT INTO sites VALUES (12, -1, 1, 0), (11, 1, 2, 2), (10, 1, 0, 3);
INSERT INTO items VALUES (5, 2, 1, 'b', 0.00);
-- step
DELETE FROM items WHERE n = 0.00;
-- step
INSERT INTO items VALUES (5, -1, 1, 'B', 0.50), (4, 1, 1, 'B', 0.50), (6, 3, 1, 'B', 0.00);
INSERT INTO items VALUES (8, 3, -1, 'B', 0.50), (1, 1, 1, 'a', 0.50), (3, 1, 1, 'a', 0.00), (9, 1, 1, 'a', 0.50);
