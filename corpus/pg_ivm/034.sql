-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | from_null | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables | several_tables | several_tables | several_tables |  | last_match | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (2, 2, 2, 'ab', 10.00, '1995-01-31'), (1, 2, 6, NULL, 0.50, '1995-01-31'), (6, NULL, 0, 'b', 0.50, '1995-03-01'), (4, 0, 2, 'B', 0.00, '1995-01-31');
INSERT INTO sites VALUES (2, 1, -1, 1, 'b', 0.00, 1), (1, 0, 2, 1, 'b', 10.00, NULL);
INSERT INTO notes VALUES (2, 3, 2, 0, 'ab', 'b'), (4, -1, 2, 0, 'ab', 'b'), (6, 0, 0, 1, 'b', 'b'), (5, 1, 3, 2, 'B', 'ab');
-- view v1
SELECT z FROM sites WHERE big = z;
-- view v2
SELECT items.k, items.n, notes.nid, items.d, items.s, notes.tag FROM items FULL JOIN notes ON items.s = notes.tag;
-- view v4
SELECT id, nid, k, n, s, tag FROM items AS r1 FULL JOIN notes AS r2 ON s = tag WHERE id = 2;
-- view v5
SELECT sid, k, city, big, CASE z WHEN 1 THEN y ELSE (-1) END AS c1 FROM sites AS r1 WHERE y <> 1;
-- view v6
SELECT nid, u, sid - nid AS c1 FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE x = nid);
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (1, -1, 2, 0, 'ab', 'b');
-- step
-- skip: v2, v4, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (2, 1, -1, 1, 'B', 0.00, 1);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (9, NULL, -1, -1, 'b', 'ab'), (8, -1, 1, 3, 'B', 'B');
-- step
-- skip: v2, v4, v6
UPDATE sites SET big = 1 WHERE sid = 1;
-- step
-- skip: v1, v4, v5, v6
BEGIN;
DELETE FROM notes WHERE body = 'ab';
-- step
-- skip: v2, v4, v6
SAVEPOINT p;
DELETE FROM sites WHERE city = 'b';
-- step
UPDATE items SET id = 8 WHERE id = 6;
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE d = '1995-01-31';
-- step
-- skip: v2, v4, v5, v6
COMMIT;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (3, -1, 2, 2, NULL, 0.00, NULL);
-- step
-- skip: v4, v5, v6
UPDATE notes SET tag = 'b' WHERE nid = 4;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- fails
INSERT INTO sites VALUES (7, 3, 2, 1, NULL, -1.50, 3), (5, 0, 0, NULL, 'b', 2.25, 0), (NULL, 2, 2, NULL, 'ab', -1.50, 2);
INSERT INTO notes VALUES (5, -1, 1, 3, 'B', 'B');
-- step
-- skip: v1, v4, v5, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v4, v5
BEGIN;
INSERT INTO items VALUES (3, 2, 2, 'ab', 0.00, '1995-01-31');
-- step
-- skip: v1, v2, v4
UPDATE items SET x = 6 WHERE d = '1995-01-31';
-- step
-- refresh
ROLLBACK;
UPDATE sites SET city = 'B' WHERE sid = 1;
-- step
-- skip: v1, v4, v5, v6
BEGIN;
INSERT INTO items VALUES (4, NULL, 3, 'b', 0.00, '1995-01-31');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (3, 2, -1, 1, 'ab', 'ab');
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (3, 3, -1, 1, 'a', 'ab');
-- step
-- skip: v1, v6
INSERT INTO items VALUES (2, 1, -1, 'a', 0.00, '1996-02-29');
-- step
-- skip: v1, v2, v4
COPY sites FROM STDIN (FORMAT csv);
-- copy: 7,1,-1,,"b",-1.50,1
-- copy: 5,2,1,1,"ab",2.25,2
-- copy: 6,2,2,2,"b",-1.50,3
-- step
-- skip: v1, v5
INSERT INTO notes VALUES (10, 2, 1, 1, 'B', 'ab'), (9, 1, 0, 1, 'a', 'a'), (4, 1, NULL, 1, NULL, 'B'), (-1, 1, NULL, 1, 'b', 'b');
