-- engine: pg_ivm
-- origin: grown
-- transitions: |  | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | several_tables | several_tables | several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match | first_match | last_match | last_match several_tables to_null | last_match several_tables to_null | several_tables to_null | several_tables to_null |  |  |  | several_tables to_null | several_tables to_null | several_tables to_null | first_match from_null | last_match | last_match | first_match last_match | first_match last_match | first_match several_tables |  | last_match | first_match several_tables | first_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables to_null | first_match several_tables | first_match several_tables | first_match | last_match several_tables | last_match several_tables | last_match several_tables | first_match | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (4, 3, -1, '1995-03-01'), (1, 1, 0, '1995-03-01'), (6, 3, 2, '1996-02-29'), (2, 1, 2, '1996-02-29');
INSERT INTO stock VALUES (2, NULL, 1, 1.0, TRUE), (4, 0, 2, 1.0, NULL), (3, 2, 2, -1.5, FALSE);
INSERT INTO sites VALUES (4, -1, -1, 1), (5, 2, 3, 2), (1, 2, 1, NULL);
INSERT INTO notes VALUES (1, 2, 2, 1), (3, 2, 4, 3);
-- view v1
SELECT r1.sid, r3.nid AS c1, r1.nid, r1.u, r2.sid AS c2, r2.big FROM notes AS r1 JOIN sites AS r2 ON r1.u = r2.sid FULL JOIN notes AS r3 ON r2.big = r3.nid;
-- view v3
SELECT sid, k FROM (SELECT sid, k FROM sites AS r2) AS r1;
-- view v5
SELECT DISTINCT id, k FROM items WHERE d IS DISTINCT FROM DATE '1996-02-29';
-- view v6
SELECT ok, k BETWEEN 1 AND 2 AS c1 FROM stock;
-- step
-- skip: v1, v3, v6
UPDATE items SET d = '1996-02-29' WHERE d = '1995-03-01';
-- step
-- skip: v1, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v3, v5, v6
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v3, v5, v6
-- refresh
INSERT INTO notes VALUES (3, 2, 2, 1);
-- step
-- skip: v5, v6
INSERT INTO sites VALUES (2, 1, 1, 1);
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (3, 1, 0, '1996-02-29');
INSERT INTO sites VALUES (8, 2, 0, 1);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (7, NULL, 2, 1.0, TRUE);
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (6, 1, 3, '1996-02-29');
-- step
-- skip: v3, v6
INSERT INTO items VALUES (5, 3, -1, '1995-03-01'), (-1, 3, 1, '1995-03-01');
-- step
-- skip: v1, v3, v6
DELETE FROM items WHERE x = -1;
-- step
-- skip: v3, v5, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v3, v5, v6
INSERT INTO notes VALUES (1, 2, 8, 1);
-- step
-- skip: v1, v3, v5
UPDATE stock SET ok = TRUE WHERE id = 3;
-- step
-- skip: v3, v5, v6
DELETE FROM notes WHERE u = 8;
-- step
-- skip: v3, v5, v6
INSERT INTO notes VALUES (1, 2, 8, 1);
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (6, 1, 2, 3), (3, 2, 2, 1), (7, 1, 2, 3);
-- step
-- skip: v3, v5, v6
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET big = 2 WHERE sid = 5;
-- step
-- skip: v3, v5, v6
UPDATE sites SET big = 2 WHERE sid = 5;
UPDATE sites SET big = 1 WHERE sid = 5;
UPDATE notes SET u = NULL WHERE nid = 1;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET y = NULL WHERE sid = 2;
-- step
-- skip: v1, v3
UPDATE items SET d = '1995-03-01' WHERE id = 1;
-- step
-- skip: v1, v3, v5
DELETE FROM stock WHERE id BETWEEN 2 AND 3;
-- step
-- skip: v1, v3, v5
BEGIN;
INSERT INTO stock VALUES (0, 1, 2, 1.0, TRUE), (5, 1, -1, -1.5, TRUE);
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v5, v6
UPDATE sites SET big = 1 WHERE sid = 8;
UPDATE sites SET big = 1 WHERE sid = 8;
-- step
-- skip: v3, v5, v6
UPDATE sites SET big = NULL WHERE sid = 8;
-- step
-- skip: v3, v6
INSERT INTO items VALUES (7, 2, -1, NULL);
-- step
-- skip: v3, v5, v6
MERGE INTO notes USING (VALUES (CAST(1 AS int), CAST(2 AS int), CAST(4 AS int), CAST(1 AS int)), (5, 1, 1, 1)) AS new_rows(nid, sid, u, w) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET u = new_rows.u WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w);
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (12, 2, 0, 1);
-- step
-- skip: v5, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v3, v6
DELETE FROM items WHERE k = 1;
-- step
-- skip: v1, v6
INSERT INTO items VALUES (1, 1, 0, '1995-03-01'), (2, 1, 2, '1996-02-29'), (3, 1, 0, '1996-02-29'), (6, 1, 3, '1996-02-29');
-- step
-- skip: v3, v5, v6
BEGIN;
UPDATE sites SET k = k WHERE y = 0;
COMMIT;
UPDATE sites SET big = 0 WHERE sid = 12;
INSERT INTO notes VALUES (4, 3, 12, 1);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (3, NULL, 2, 1.0, FALSE), (2, NULL, 2, -1.5, FALSE);
-- step
-- skip: v3, v5
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3
DELETE FROM items WHERE id = 7;
-- step
-- skip: v3, v5, v6
INSERT INTO notes VALUES (2, 1, 8, 3);
-- step
-- skip: v5, v6
BEGIN;
UPDATE sites SET sid = 1 WHERE sid = 8;
-- step
-- skip: v1, v3, v6
INSERT INTO items VALUES (6, 1, 1, '1996-02-29'), (7, 1, 1, '1995-01-31') ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
-- skip: v1, v3, v6
COMMIT;
UPDATE items SET d = NULL WHERE id = 3;
-- step
-- skip: v1, v3
UPDATE items SET k = k WHERE id = -1;
DELETE FROM items WHERE id = -1;
-- step
-- skip: v3, v6
INSERT INTO notes VALUES (3, 2, 3, 1);
-- step
-- skip: v1, v3, v6
INSERT INTO items VALUES (5, 1, 2, '1996-02-29'), (8, 1, 2, '1995-01-31'), (9, 5, 3, '1996-02-29'), (-1, 2, 2, '1996-02-29');
-- step
-- skip: v3, v6
BEGIN;
DELETE FROM items WHERE id = -1;
INSERT INTO notes VALUES (8, 1, 8, 3);
-- step
-- skip: v1, v5, v6
UPDATE sites SET k = 1 WHERE sid = 4;
-- step
-- skip: v3, v5, v6
COMMIT;
-- step
-- skip: v1, v5, v6
COPY sites FROM STDIN (FORMAT csv);
-- copy: 9,1,1,2
-- step
-- skip: v1, v5, v6
INSERT INTO sites VALUES (11, NULL, -1, 8);
-- step
-- skip: v3, v5
-- refresh
DELETE FROM notes WHERE nid = 8;
-- step
-- skip: v5, v6
INSERT INTO sites VALUES (8, 3, 3, 5);
-- step
-- skip: v3, v5
-- refresh
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (5, 1, 1, 1.0, FALSE);
