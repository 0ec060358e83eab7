-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | rollback | rollback |  | last_match several_tables | last_match several_tables | rollback | rollback | rollback | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match |  |  | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int, body text);
INSERT INTO items VALUES (1, 1, 2, 'a', -1.50, '1995-03-01'), (4, 2, 0, 'B', 0.00, '1996-02-29'), (4, 2, 0, 'B', 0.00, '1996-02-29');
INSERT INTO stock VALUES (3, 2, 2, 'B');
INSERT INTO sites VALUES (1, 2, 1, 2, 'a', 0.00, 3), (3, 2, 1, -1, 'B', 1.00, 1), (4, 2, 0, 2, 'ab', 0.50, 1), (5, 0, 3, -1, 'b', 0.00, 3);
INSERT INTO notes VALUES (3, -1, 3, 3, 'B'), (4, 1, -1, 1, 'a'), (1, 3, 1, 3, 'ab'), (2, -1, 3, 3, 'a'), (3, -1, 1, 1, 'b'), (5, -1, 1, 3, 'b'), (3, -1, 3, 3, 'B');
-- view v1
SELECT r1.x, r2.k, r2.x AS c1 FROM stock AS r1 FULL JOIN items AS r2 ON r1.x = r2.x;
-- view v3
SELECT DISTINCT sid, k, z FROM sites;
-- view v4
SELECT r1.n, rent FROM items AS r1 JOIN items AS r2 ON r1.x = r2.x JOIN notes AS r3 ON r2.id = nid JOIN sites AS r4 ON r2.x = r4.k;
-- view v5
SELECT r1.nid, r2.nid AS r2_nid, r1.sid, r1.u, r1.w, r2.w AS c1, r2.sid AS c2 FROM notes AS r1 LEFT JOIN notes AS r2 ON r1.sid = r2.sid;
-- view v6
SELECT s, CAST(n AS text) AS c1 FROM items;
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v6
INSERT INTO sites VALUES (1, 0, 1, 2, 'a', 0.00, 3);
-- step
INSERT INTO items VALUES (1, 2, 0, 'b', 2.25, '1995-03-01');
-- step
-- skip: v3, v6
INSERT INTO notes VALUES (4, -1, 2, 1, 'ab');
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (2, 0, 3, 3, 'b', 0.50, 1);
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET z = 2 WHERE z = -1;
-- step
-- skip: v1, v3, v6
INSERT INTO notes VALUES (1, -1, 3, 2, 'ab');
-- step
-- skip: v3, v5, v6
UPDATE items SET x = 1 WHERE id = 1;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = sid + 1 WHERE nid = 4;
-- step
-- skip: v3, v5
DELETE FROM items WHERE x = 0;
-- step
-- fails
INSERT INTO notes VALUES (4, -1, 3, 3, 'ab'), (12, 2, 1, 3, 'B'), ('oops', -1, -1, 1, 'b');
INSERT INTO sites VALUES (9, 1, 1, 2, 'b', 0.50, 2);
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE sid = -1;
-- step
-- skip: v1, v5, v6
UPDATE sites SET k = k + -1;
-- step
-- skip: v1, v6
INSERT INTO notes VALUES (1, 3, 3, 0, 'B');
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE z = 2;
-- step
-- skip: v4, v5
UPDATE items SET id = 5 WHERE id = 1;
DELETE FROM items WHERE n = 2.25;
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (5, 1, 1, 'ab', -1.50, '1995-03-01');
-- step
-- skip: v1, v3, v4, v6
INSERT INTO notes VALUES (6, 3, 3, 1, 'a');
-- step
-- skip: v1, v3, v4, v5
BEGIN;
UPDATE items SET s = 'b' WHERE id = 5;
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET u = u + 1 WHERE nid = 1;
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v5, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v3, v4, v5
BEGIN;
INSERT INTO items VALUES (1, 2, 1, 'ab', 10.00, '1995-01-31');
-- step
-- skip: v3, v5
INSERT INTO items VALUES (1, 2, 1, 'ab', 10.00, '1995-01-31');
-- step
ROLLBACK;
UPDATE items SET x = x WHERE id = 5;
-- step
-- skip: v4, v5
BEGIN;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v3, v4, v6
SAVEPOINT p;
UPDATE notes SET w = w + 1 WHERE nid = 6;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (3, -1, -1, -1, 'ab', 10.00, -1);
-- step
-- skip: v3, v4, v6
RELEASE p;
UPDATE notes SET nid = 1 WHERE nid BETWEEN 4 AND 6;
-- step
-- skip: v1, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (5, 3, -1, 2, 'B', -1.50, 2), (2, 3, -1, 1, 'B', 0.00, 2), (1, 3, 2, 1, 'b', 10.00, 1), (4, 1, 3, 2, 'b', 10.00, 2);
-- step
-- skip: v1, v3, v4, v6
INSERT INTO notes VALUES (7, 2, 1, 3, 'B'), (3, 2, 0, 1, 'a');
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET u = u + -1 WHERE nid = 1;
-- step
-- skip: v3, v4, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v3, v5, v6
INSERT INTO stock VALUES (3, 2, 2, 'B');
-- step
-- skip: v3, v5
INSERT INTO items VALUES (3, 3, 2, 'b', -1.50, '1995-03-01');
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
UPDATE sites SET y = 0 WHERE y = -1;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = 0 WHERE nid = 3;
-- step
-- skip: v3, v4, v5, v6
UPDATE items SET x = 0 WHERE id = 3;
-- step
-- skip: v1, v3, v4, v6
COMMIT;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (3, 0, 1, -1, 'B');
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE x = 0;
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (1, 1, 2, 'b', 2.25, '1995-01-31');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO stock VALUES (2, 1, 2, 'B');
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET z = 0 WHERE z = -1;
