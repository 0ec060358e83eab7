-- engine: pg_ivm
-- origin: grown
-- transitions: to_null | to_null |  | several_tables | several_tables | several_tables | several_tables |  |  | last_match several_tables truncate | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null |  | first_match several_tables | first_match several_tables | first_match several_tables |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  | first_match rollback | first_match rollback | first_match rollback | first_match rollback | first_match rollback | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null | first_match |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int NOT NULL CHECK (k <> -7), x int, n numeric, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), x int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, rent numeric);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int CHECK (w <> -7), body text);
INSERT INTO items VALUES (1, -1, 2, 10.00, '1996-02-29'), (5, 3, 1, 2.25, '1995-02-27'), (4, 1, 1, NULL, '1995-01-31');
INSERT INTO stock VALUES (4, 0, 2, NULL);
INSERT INTO sites VALUES (2, NULL, -1, NULL), (5, 2, NULL, 'Infinity'), (3, 0, NULL, 10.00), (6, 0, 0, NULL), (8, 1, 2, 'NaN');
INSERT INTO notes VALUES (4, 2, 0, 1, 'ab'), (3, 3, 0, 3, 'B'), (5, 0, -1, 1, 'b'), (1, 0, 2, NULL, 'B');
-- view v1
SELECT * FROM sites AS r1;
-- view v2
SELECT DISTINCT sid, k, z, rent FROM sites;
-- view v3
SELECT nid, sid, u FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE k = u);
-- view v4
SELECT x, (CASE WHEN (d < DATE '1995-01-31' + INTERVAL '1 MONTH') THEN d ELSE DATE '1995-01-31' END) <= DATE '1995-03-01' AS c1 FROM items;
-- view v6
SELECT x, f, z FROM stock AS r1 JOIN sites AS r2 ON r1.k = r2.k;
-- step
-- skip: v3, v4, v6
UPDATE sites SET z = NULL WHERE sid = 2;
-- step
-- skip: v1, v2, v4, v6
UPDATE notes SET sid = NULL WHERE nid = 4;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (1, 0, 1, 0.50);
-- step
-- skip: v4, v6
UPDATE sites SET rent = 1.00 WHERE sid = 5;
-- step
-- skip: v3, v4
UPDATE items SET d = '1995-01-31' WHERE id = 6;
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v3, v6
INSERT INTO sites VALUES (-1, 1, 2, 10.00);
-- step
-- skip: v1, v2, v4, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v2
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1, v2, v3, v6
INSERT INTO items VALUES (5, 3, 1, 2.25, '1995-02-27'), (4, 1, 1, NULL, '1995-01-31');
-- step
TRUNCATE sites, items;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v4
INSERT INTO notes VALUES (6, 2, 0, 3, 'b');
INSERT INTO sites VALUES (3, 0, 2, 0.50);
-- step
-- skip: v4
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v4
INSERT INTO sites VALUES (3, 0, 2, 0.50);
-- step
-- skip: v1, v2, v3, v4
BEGIN;
DELETE FROM stock;
-- step
-- skip: v4, v6
SAVEPOINT p;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (3, 0, 2, 0.50);
-- step
-- skip: v1, v2, v3, v4
RELEASE p;
UPDATE notes SET u = NULL WHERE nid = 1;
COMMIT;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v2, v3, v6
BEGIN;
INSERT INTO notes VALUES (1, -1, 1, 1, 'ab');
-- step
-- skip: v4
-- create: v4_6
SELECT x, (CASE WHEN (d < DATE '1995-01-31' + INTERVAL '1 MONTH') THEN d ELSE DATE '1995-01-31' END) <= DATE '1995-03-01' AS c1 FROM items;
INSERT INTO sites VALUES (3, 0, -1, 0.50), (1, 0, 2, NULL) ON CONFLICT (sid) DO UPDATE SET z = excluded.z;
-- step
-- skip: v1, v2, v3, v6, v4_6
COMMIT;
BEGIN;
INSERT INTO notes VALUES (6, 2, 3, 3, 'b'), (5, 3, NULL, 1, 'B') ON CONFLICT (nid) DO NOTHING;
-- step
UPDATE notes SET sid = 3 WHERE nid = 1;
ROLLBACK;
-- step
-- skip: v3, v4, v6, v4_6
INSERT INTO sites VALUES (4, 0, 3, 'Infinity');
-- step
-- skip: v3, v4, v6, v4_6
BEGIN;
INSERT INTO sites VALUES (5, 0, 0, 0.50);
-- step
-- skip: v1, v2, v3, v4, v4_6
INSERT INTO stock VALUES (4, 0, -1, -1.5);
-- step
-- skip: v3, v4, v4_6
INSERT INTO sites VALUES (6, 0, 0, 0.00);
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v3, v6
UPDATE notes SET w = w WHERE nid = 1;
-- step
-- skip: v2, v4, v6, v4_6
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v4, v6, v4_6
BEGIN;
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST(-1 AS int), CAST(0.50 AS numeric)), (7, 2, 1, 'NaN')) AS new_rows(sid, k, z, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z, new_rows.rent);
-- step
-- skip: v1, v2, v3, v4, v4_6
UPDATE sites SET z = 1 WHERE sid = 7;
-- step
-- skip: v3, v4, v6, v4_6
UPDATE sites SET z = 2 WHERE sid = 7;
-- step
-- skip: v4, v6, v4_6
UPDATE sites SET z = 1 WHERE sid = 7;
-- step
ROLLBACK;
-- step
-- skip: v2, v3, v4, v6, v4_6
INSERT INTO notes VALUES (4, 1, 2, 3, 'ab');
-- step
-- skip: v4, v6, v4_6
INSERT INTO sites VALUES (6, 2, 2, 1.00);
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (2, 2, -1, 0.50, '1995-03-01'), (1, -1, -1, 'NaN', '1995-03-01'), (-1, 1, -1, 1.00, '1995-02-27');
-- step
-- skip: v4, v6
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v2, v4, v6, v4_6
INSERT INTO notes VALUES (5, 2, 0, 2, 'ab'), (6, 1, 2, 2, 'a'), (2, -1, 3, 2, 'a'), (7, 2, 3, 2, NULL);
-- step
-- skip: v4, v6, v4_6
UPDATE sites SET rent = 0.00 WHERE rent = 0.50;
-- step
-- skip: v3, v4, v6, v4_6
UPDATE sites SET z = 3 WHERE sid = 3;
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (4, 3, 2, 'NaN', '1995-01-31');
-- step
-- skip: v1, v2, v3, v6
INSERT INTO items VALUES (6, -1, 1, 'Infinity', '1995-01-31');
-- step
-- skip: v2, v3, v4, v6, v4_6
DELETE FROM notes WHERE nid = 7;
-- step
-- skip: v1, v2, v4, v6, v4_6
INSERT INTO notes VALUES (9, 2, 0, 9, NULL);
-- step
-- skip: v1, v2, v3, v4, v4_6
INSERT INTO stock VALUES (3, 0, 1, 0.5);
-- step
-- skip: v3, v4, v4_6
INSERT INTO sites VALUES (5, 0, 1, 'Infinity');
-- step
-- skip: v3, v4, v4_6
BEGIN;
UPDATE sites SET z = NULL WHERE rent = 'Infinity';
-- step
-- skip: v1, v2, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v2, v3, v4, v4_6
UPDATE stock SET f = 2.25 WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4, v6, v4_6
COMMIT;
-- step
-- skip: v4, v4_6
UPDATE sites SET k = 3 WHERE sid = 3;
-- step
-- skip: v3, v4, v4_6
UPDATE sites SET z = z + -1 WHERE sid = 1;
-- step
-- skip: v3, v4, v4_6
UPDATE sites SET k = -1, rent = 'NaN' WHERE sid = 4;
-- step
-- skip: v3, v4, v4_6
BEGIN;
INSERT INTO sites VALUES (6, 0, 1, 10.00);
-- step
-- refresh
-- fails
DELETE FROM v6;
ROLLBACK;
