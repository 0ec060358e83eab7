-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match several_tables |  |  | last_match | first_match last_match several_tables |  | rollback |  | last_match | first_match several_tables | first_match several_tables |  | first_match last_match several_tables | first_match last_match | first_match | first_match | several_tables | several_tables | first_match last_match several_tables | several_tables | last_match truncate |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, d date);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, w int, tag text);
INSERT INTO items VALUES (4, 2, '1996-02-29'), (2, 1, '1995-03-01'), (6, 2, '1996-02-29'), (-1, 1, '1995-03-01');
INSERT INTO sites VALUES (3, 2, 1), (4, 1, 4);
INSERT INTO notes VALUES (1, 1, 'ab'), (4, 1, 'ab');
-- view v1 IMMEDIATE
SELECT id, k, d FROM items WHERE d <> DATE '1995-01-31';
-- view v2 DIFFERENTIAL
SELECT nid, w, tag FROM notes;
-- view v3 DIFFERENTIAL
SELECT v2.nid, v2.w, v2.tag, v2.nid * 2 AS c1 FROM v2 WHERE v2.nid IN (SELECT sites.y FROM sites);
-- step
-- skip: v1
UPDATE notes SET tag = 'b' WHERE nid = 1;
UPDATE notes SET tag = 'B' WHERE nid = 1;
UPDATE notes SET tag = 'B' WHERE nid = 1;
UPDATE notes SET tag = 'b' WHERE nid = 1;
UPDATE notes SET tag = 'a' WHERE nid = 1;
UPDATE notes SET tag = 'a' WHERE nid = 1;
UPDATE notes SET tag = 'b' WHERE nid = 1;
UPDATE notes SET tag = 'b' WHERE nid = 1;
-- step
INSERT INTO notes VALUES (6, 2, 'ab');
INSERT INTO sites VALUES (2, 2, 6);
INSERT INTO items VALUES (5, 1, '1995-03-01');
INSERT INTO items VALUES (9, 1, '1995-02-01');
-- step
-- skip: v1
UPDATE notes SET w = 2 WHERE nid BETWEEN 1 AND 4;
-- step
-- skip: v3
DELETE FROM items;
-- step
-- skip: v1
DELETE FROM sites WHERE y = 6;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 4 RETURNING 1) INSERT INTO sites VALUES (6, 1, 4);
INSERT INTO sites VALUES (5, 3, 2);
INSERT INTO notes VALUES (2, -1, 'b');
INSERT INTO items VALUES (4, 2, '1996-02-29');
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 2, '1995-01-31'), (3, 2, '1995-01-31'), (-1, 2, '1995-01-30'), (2, 0, '1996-02-29');
INSERT INTO items VALUES (6, 1, '1995-02-01');
UPDATE items SET k = 1 WHERE id = 1;
DELETE FROM items WHERE id = 1;
-- step
BEGIN;
UPDATE items SET d = '1995-03-01' WHERE id = 4;
UPDATE items SET k = 3 WHERE id = 3;
ROLLBACK;
-- step
BEGIN;
DELETE FROM items WHERE id = 3;
SAVEPOINT p;
INSERT INTO items VALUES (3, 2, '1995-02-01');
UPDATE items SET k = 3 WHERE id = 6;
DELETE FROM items WHERE id = 6;
ROLLBACK TO p;
INSERT INTO items VALUES (5, 1, '1995-03-01'), (1, 2, '1995-01-31');
COMMIT;
-- step
-- skip: v1
UPDATE notes SET w = 2 WHERE nid = 2;
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1
UPDATE items SET k = k WHERE id = 6;
INSERT INTO notes VALUES (5, -1, 'B');
INSERT INTO sites VALUES (7, 2, 5);
UPDATE sites SET k = k + 1 WHERE y = 5;
-- step
-- skip: v1
UPDATE notes SET w = 3 WHERE nid = 6;
INSERT INTO sites VALUES (2, -1, 6);
-- step
-- skip: v2, v3
INSERT INTO items VALUES (7, 1, '1996-02-29');
-- refresh
-- step
-- skip: v1
UPDATE sites SET k = k WHERE sid = 7;
INSERT INTO sites VALUES (9, 2, 3);
DELETE FROM items WHERE d = '1995-01-31';
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v1
INSERT INTO sites VALUES (2, -1, 6);
-- step
-- skip: v1
MERGE INTO notes USING (VALUES (CAST(5 AS int), CAST(-1 AS int), CAST('ab' AS text)), (3, 1, 'ab')) AS new_rows(nid, w, tag) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET tag = new_rows.tag WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.w, new_rows.tag);
-- step
-- skip: v1
INSERT INTO notes VALUES (2, -1, 'b');
-- step
UPDATE items SET d = '1995-01-31' WHERE id BETWEEN 2 AND 4;
UPDATE notes SET w = -1 WHERE tag = 'ab';
DELETE FROM items WHERE id = 7;
-- step
UPDATE notes SET tag = 'b' WHERE w = -1;
INSERT INTO items VALUES (8, 0, '1996-02-29');
-- step
INSERT INTO items VALUES (10, 2, '1995-03-01');
INSERT INTO sites VALUES (10, 3, 8);
INSERT INTO notes VALUES (8, -1, 'B');
DELETE FROM notes WHERE tag = 'b';
-- step
-- skip: v3
INSERT INTO items VALUES (7, 3, '1995-03-01');
DELETE FROM sites WHERE y = 1;
DELETE FROM items WHERE id = 10;
-- step
-- skip: v1
TRUNCATE notes;
-- step
-- skip: v3
DELETE FROM items WHERE id = -1;
-- refresh
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1
INSERT INTO items VALUES (9, -1, '1995-01-31');
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (1, 2, '1995-01-31'), (3, 2, '1995-01-31'), (4, -1, '1995-01-31'), (7, 2, '1995-01-31');
DELETE FROM sites WHERE sid = 2;
