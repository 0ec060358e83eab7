-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match | first_match | first_match |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | key_changed | several_tables | several_tables | several_tables |  |  |  |  | key_changed | key_changed | key_changed | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match | last_match |  |  |  | last_match | last_match |  | key_changed | key_changed | key_changed | key_changed | first_match |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match | last_match | several_tables | several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE INDEX ON items (x);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
CREATE INDEX ON notes (w);
INSERT INTO items VALUES (3, 2, 0, 'B', 10.00, '1996-02-29'), (5, 3, 2, 'b', -1.50, '1995-01-31'), (1, 1, 3, 'B', 0.50, '1996-02-29'), (7, 2, 2, 'ab', 10.00, '1995-03-01');
INSERT INTO stock VALUES (1, 1, -1, 'a'), (3, 1, 1, 'B'), (2, 0, 2, 'b');
INSERT INTO sites VALUES (4, 3, 1, 0, 10.00), (1, 1, 1, 0, 0.50), (3, 1, 0, 3, 1.00);
INSERT INTO notes VALUES (3, 1, 2), (2, 2, -1);
-- view v1
SELECT r1.id, r1.k, r1.n, r1.d FROM items AS r1 WHERE r1.n = 10.00;
-- view v2
SELECT sid, k, y, z FROM sites;
-- view v3
SELECT id, k, id AS c1 FROM stock WHERE EXISTS(SELECT 1 FROM notes WHERE sid = k);
-- view v4
SELECT r1.id AS r1_id, r2.id, r1.x FROM items AS r1 JOIN items AS r2 ON r1.k = r2.id;
-- view v5
SELECT r1.id, r1.k, r1.s, r3.x, y, r3.k AS c1 FROM items AS r1 FULL JOIN (sites AS r2 RIGHT JOIN stock AS r3 ON y = r3.k) ON r1.k = r3.x;
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (2, 0, 1, 2, 0.00), (0, 3, 1, 1, 0.50), (7, 2, 1, 1, 1.00), (6, 3, 1, 1, 10.00);
-- step
-- skip: v1, v3, v4
UPDATE sites SET y = 2 WHERE sid = 3;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v2, v3
-- suspend: v1
INSERT INTO stock VALUES (4, -1, 2, 'a');
-- step
-- skip: v4
INSERT INTO sites VALUES (10, -1, -1, 1, 2.25);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (4, 2, 1, 'B', 10.00, '1995-03-01');
-- step
-- skip: v2, v3, v4, v5
-- resume: v1
-- step
-- skip: v1, v4
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v1, v4
BEGIN;
INSERT INTO stock VALUES (6, 2, 2, 'b');
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (1, 1, 3), (4, -1, 3), ('oops', 2, 2);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (8, 3, -1, 'a', 10.00, '1996-02-29');
-- step
-- skip: v2, v4, v5
UPDATE items SET x = 0 WHERE id = 4;
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (7, 2, 3, 'ab');
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (10, -1, -1, 1, 2.25);
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (5, 3, 1, 'B');
-- step
-- skip: v1, v2, v4, v5
INSERT INTO notes VALUES (3, 1, -1);
-- step
-- skip: v1, v2, v4, v5
UPDATE notes SET sid = 2 WHERE nid = 3;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v4
UPDATE stock SET k = 2 WHERE id = 4;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET k = 2 WHERE sid = 3;
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET id = 8 WHERE id = 6;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET k = -1 WHERE sid = 3;
-- step
-- skip: v1, v2, v3, v4
WITH written AS (DELETE FROM stock WHERE k = 1 RETURNING 1) INSERT INTO stock VALUES (10, 2, 3, 'b');
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET d = '1995-01-31' WHERE id = 4;
-- step
-- skip: v1, v3, v4
BEGIN;
UPDATE sites SET y = 2 WHERE sid = 10;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET y = y WHERE sid = 10;
-- step
-- skip: v1, v2, v3, v4, v5
COMMIT;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (6, 0, 3, 'ab', 10.00, '1996-02-29');
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET z = 1 WHERE sid = 11;
UPDATE sites SET z = 1 WHERE sid = 3;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET z = 2 WHERE sid = 3;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET sid = 6 WHERE sid = 3;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (10, 0, -1, 'b', 10.00, '1996-02-29');
-- step
-- skip: v2, v3
INSERT INTO items VALUES (0, 3, 3, 'ab', 10.00, '1995-03-01');
-- step
-- skip: v1, v2, v3, v4
DELETE FROM stock WHERE id = 10;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM stock WHERE id = 8;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (12, 2, 2, 'ab', 10.00, '1995-03-01');
-- step
-- skip: v1, v2, v3, v4
COPY items FROM STDIN (FORMAT csv);
-- copy: 9,2,3,"b",0.50,1995-01-31
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (1, 2, 2, 2, 10.00);
-- step
-- skip: v2, v3
INSERT INTO items VALUES (2, 7, 2, 'B', 10.00, '1996-02-29');
-- step
-- fails
TRUNCATE v4;
UPDATE stock SET k = -1 WHERE id = 2;
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET d = '1995-01-31' WHERE id = 7;
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1, v3, v4
ALTER TABLE items RENAME TO items_moved;
INSERT INTO sites VALUES (5, -1, 2, 1, 2.25);
ALTER TABLE items_moved RENAME TO items;
-- step
-- skip: v2, v4, v5
UPDATE items SET n = -1.50 WHERE id = 4;
-- step
-- skip: v1, v2, v3
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v2, v3, v5
UPDATE items SET x = 1 WHERE id = 3;
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (0, 1, 2, 'ab'), (1, 0, 3, 'ab'), (6, 2, -1, 'b');
-- step
-- skip: v1, v3, v4, v5
BEGIN;
INSERT INTO sites VALUES (4, 0, 3, 1, 1.00);
-- step
-- skip: v1, v4, v5
UPDATE sites SET z = 0 WHERE sid = 10;
-- step
-- skip: v1, v3, v4, v5
UPDATE sites SET sid = 7 WHERE sid = 1;
-- step
-- skip: v1, v2, v3, v4, v5
COMMIT;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (3, 0, 3, 'ab', 10.00, '1996-02-29');
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE sid = 10;
-- step
-- skip: v1, v2, v4, v5
UPDATE sites SET y = y WHERE sid = 5;
INSERT INTO notes VALUES (4, 1, 2);
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (9, 2, 1, 'a');
-- step
-- skip: v1, v2, v4
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET s = 'ab' WHERE id = 9;
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (14, 3, 3, 'ab', 1.00, '1995-01-31'), (13, 3, 1, 'b', 0.00, '1995-01-31');
-- step
-- skip: v2, v3
-- reconnect
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
-- skip: v2, v3
BEGIN;
INSERT INTO items VALUES (-1, 0, 3, 'ab', 10.00, '1996-02-29');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (10, 2, 3, 'a');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (8, 1, 3, 'b');
-- step
ROLLBACK;
