-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match |  |  |  |  |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | first_match |  | several_tables | key_changed last_match several_tables | several_tables | several_tables | several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text);
INSERT INTO stock VALUES (4, 1, 0, 'ab', 2.25), (4, 1, 0, 'ab', 2.25);
INSERT INTO sites VALUES (1, -1, 1, NULL, 0), (1, 2, 1, 2, 2), (5, 3, 3, 0, 2);
INSERT INTO notes VALUES (3, 0, -1, 2, 'b', 'a'), (4, 2, 1, 2, 'b', 'a'), (2, 3, 3, 0, 'a', 'ab');
-- view v1
SELECT x, count(*) AS c1, avg(x) AS c2 FROM items WHERE (x IS NULL) OR (n > (-1.50)) GROUP BY x;
-- view v2
SELECT r1.nid, r1.u, r2.nid AS c1 FROM notes AS r1 JOIN notes AS r2 ON r1.w = r2.w;
-- view v3
SELECT sid, big FROM sites WHERE coalesce((y IS NULL), FALSE);
-- view v4
SELECT r1.id, r3.nid, r1.k, r1.s, r3.sid FROM items AS r1 CROSS JOIN LATERAL (SELECT r2.nid, r2.sid FROM notes AS r2 WHERE r2.tag = r1.s) AS r3;
-- view v6
SELECT r1.id, r1.x, r1.f, coalesce(coalesce(r1.id, 1), r1.k) AS c1, r1.k FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE r2.id = r1.k);
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE u = -1;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (5, -1, 1, 2, 0);
INSERT INTO sites VALUES (7, 1, 1, 2, 1), (8, 2, 0, 0, 2), (5, 2, 1, 2, 1), (2, 1, 1, -1, 2);
-- step
-- skip: v1, v3, v4, v6
DELETE FROM stock WHERE id = 4;
-- step
BEGIN;
COPY sites FROM STDIN (FORMAT csv);
-- copy: 1,1,1,-1,-1
-- copy: 10,2,1,2,0
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (1, 1, 3, 2, 0), (13, 2, 1, 1, 2), ('oops', 3, 1, 0, 2);
ROLLBACK TO p;
COMMIT;
-- step
-- fails
INSERT INTO sites VALUES (3, 1, 1, 3, 1), (5, 3, 1, -1, 0), ('oops', 2, 1, 1, 2);
UPDATE sites SET k = -1 WHERE z = 2;
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (3, 1, 1, 'ab', 0.50);
-- step
-- skip: v2, v3, v4, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (4, 2, 0, 'B', 10.00);
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (9, 2, 2, 0, 2);
DELETE FROM items WHERE k = 2;
-- step
-- skip: v3, v4, v6
DELETE FROM sites WHERE y = 1;
INSERT INTO sites VALUES (1, -1, 1, NULL, 0), (1, -1, 1, 2, 2), (5, -1, 1, 2, 0), (7, -1, 1, 2, 1), (5, -1, 1, 2, 1), (2, 1, 1, -1, 2), (1, 1, 1, -1, -1), (10, -1, 1, 2, 0);
-- step
-- skip: v2, v3, v6
INSERT INTO items VALUES (2, 2, NULL, 'a', 0.50), (4, 2, 0, 'a', -1.50), (1, 2, -1, 'a', -2.50);
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (4, 1, 2, 'a', 0.5);
-- step
-- skip: v1, v3, v6
INSERT INTO notes VALUES (5, 1, -1, 0, 'a', 'a');
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE notes SET tag = 'a' WHERE nid = 5;
-- step
-- skip: v1, v3, v6
DELETE FROM sites WHERE z IS NULL;
-- step
-- skip: v2, v3, v6
COPY items FROM STDIN (FORMAT csv);
-- copy: 7,0,0,"b",-2.50
-- copy: 3,2,1,"a",-0.50
-- copy: 5,0,,"a",-1.50
-- step
-- skip: v1, v3, v6
DELETE FROM notes WHERE nid = 5;
-- step
-- fails
DELETE FROM v1;
INSERT INTO notes VALUES (3, 0, 1, 1, 'ab', 'a'), (1, 2, 0, 1, 'a', 'B');
-- step
-- skip: v1, v2, v4, v6
UPDATE notes SET u = u WHERE nid = 3;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO sites VALUES (11, 3, 1, 0, 0);
-- step
-- skip: v1, v2, v3
DELETE FROM items WHERE id = 7;
-- refresh
UPDATE items SET id = 9 WHERE id = 1;
-- step
-- skip: v1, v3, v4, v6
BEGIN;
INSERT INTO notes VALUES (3, 0, 1, 1, 'ab', 'a');
-- step
-- skip: v3, v6
WITH written1 AS (DELETE FROM items WHERE id = 2 RETURNING 1) DELETE FROM sites WHERE sid = 8;
-- step
ROLLBACK;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 2, NULL, 'a', 0.50);
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET big = 2 WHERE sid = 11;
-- step
-- skip: v1, v2, v3, v6
UPDATE items SET s = 'ab' WHERE id = 3;
-- step
-- skip: v2, v3, v6
DELETE FROM items WHERE id = 3;
