-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match | first_match last_match | first_match | first_match | last_match |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, body text);
INSERT INTO items VALUES (4, -1, 3, 'B', 0.50, '1996-02-29'), (2, -1, -1, 'ab', 0.00, '1996-02-29'), (1, -1, -1, 'b', 2.25, '1995-03-01'), (6, 3, 2, 'ab', 0.00, '1995-03-01'), (7, 3, 1, 'ab', 2.25, '1996-02-29');
INSERT INTO stock VALUES (2, 1, -1, 'a');
INSERT INTO sites VALUES (3, -1, -1, 0, 2), (1, 3, -1, -1, 2), (5, -1, 3, 0, 3), (7, 3, 1, 2, 2), (6, 3, -1, 1, 2), (9, -1, -1, 1, 2);
INSERT INTO notes VALUES (2, 2, 3, 'B'), (3, 3, 3, 'a'), (4, 4, -1, 'b');
-- view v1
WITH w1(c1, c2, c3) AS (SELECT r1.id, r1.k, r1.s FROM items AS r1) SELECT count(r2.c1) AS c4 FROM w1 AS r2;
-- view v2
SELECT r1.s, r2.k FROM stock AS r1 JOIN sites AS r2 ON r1.x = r2.y;
-- view v3
SELECT items.k, items.d, notes.nid, sites.y FROM items JOIN notes ON items.id = notes.sid JOIN sites ON notes.u = sites.k;
-- view v4
SELECT r1.big, r2.sid, nid, r1.z, r2.z AS c1, r2.k, items.k AS c2, r2.big AS c3 FROM sites AS r1 LEFT JOIN (sites AS r2 LEFT JOIN items ON r2.k = items.k) ON r1.z = r2.z JOIN notes ON r2.big = nid;
-- view v6
SELECT id, k, x FROM items;
-- step
DELETE FROM items WHERE k = -1;
-- step
-- skip: v2
INSERT INTO items VALUES (4, -1, 3, 'B', 0.50, '1996-02-29'), (2, -1, -1, 'ab', 0.00, '1996-02-29'), (1, -1, -1, 'b', 2.25, '1995-03-01');
-- step
-- skip: v1, v6
INSERT INTO sites VALUES (8, 3, 2, 1, 3), (4, 3, -1, 3, 3), (0, 3, 3, -1, 3);
-- step
-- skip: v2, v3, v6
INSERT INTO sites VALUES (-1, 2, 2, 2, 1), (12, 2, 2, 1, 3);
-- step
-- skip: v2
UPDATE items SET s = 'a' WHERE id = 1;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (6, 3, 2, 'ab', 0.00, '1995-01-31');
-- step
-- skip: v1, v2, v6
UPDATE sites SET k = -1 WHERE sid = 0;
-- step
-- skip: v2
INSERT INTO items VALUES (3, -1, 1, 'B', 0.00, '1995-01-31'), (5, 3, 2, 'b', -1.50, '1995-01-31'), (2, 2, 1, 'ab', 0.00, '1995-01-31'), (8, 2, 0, 'a', 10.00, '1995-01-31');
-- step
-- skip: v2
INSERT INTO items VALUES (10, 2, 0, 'a', -1.50, '1995-03-01');
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET x = 2 WHERE id = 1;
-- step
-- skip: v1, v6
DELETE FROM sites WHERE y = -1;
