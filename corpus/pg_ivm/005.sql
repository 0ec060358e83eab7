-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed several_tables to_null | extreme_removed several_tables to_null | extreme_removed several_tables to_null |  | first_match | extreme_removed first_match last_match | extreme_removed first_match last_match | first_match | first_match | first_match | extreme_removed first_match last_match | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | last_match several_tables to_null | first_match | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | last_match to_null | last_match to_null | from_null | first_match | from_null |  |  |  |  |  |  | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, n numeric(9, 2));
CREATE TABLE sites (sid int, k int, y int, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, PRIMARY KEY (nid, sid));
INSERT INTO items VALUES (3, 3, 2.25), (4, 1, NULL), (1, NULL, -1.50);
INSERT INTO sites VALUES (4, 2, -1), (5, 3, 2), (2, 2, 2), (7, 6, 2), (2, 5, 3);
-- view v1
SELECT nid, u, upper((notes.tag || 'ab')) AS tag, y, notes.sid, sites.sid AS c1 FROM notes FULL JOIN sites ON notes.sid = sites.sid;
-- view v2
SELECT nid, u, r1.tag || 'ab' AS tag, r2.sid FROM notes AS r1 JOIN sites AS r2 ON w = y;
-- view v3
SELECT nid, u, r1.tag || 'ab' AS tag FROM notes AS r1;
-- view v4
SELECT DISTINCT r1.nid, r1.u, r1.tag || 'ab' AS tag FROM notes AS r1;
-- view v5
SELECT w, max(tag) AS c1 FROM notes GROUP BY w;
-- view v6
SELECT notes.nid, items.id, notes.u, notes.tag || 'ab' AS tag, (SUBSTRING(notes.tag FROM 1 FOR 1) || notes.tag) || notes.tag AS c1, items.n, notes.sid FROM notes JOIN items ON notes.u = items.k WHERE notes.sid = 2 AND EXISTS(SELECT 1 FROM sites WHERE sites.k = notes.sid);
-- step
INSERT INTO notes VALUES (3, 2, 3, -1, 'b');
-- step
-- skip: v2, v3, v4, v6
INSERT INTO sites VALUES (8, 2, 0);
-- step
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE sites SET y = NULL WHERE k = 3;
-- step
-- skip: v2
INSERT INTO notes VALUES (4, 1, NULL, NULL, 'a');
-- step
-- skip: v2, v6
DELETE FROM notes WHERE nid = 4 AND sid = 1;
-- step
-- fails
INSERT INTO sites VALUES (8, 6, -1), (6, 10, 2), ('oops', 7, 3);
-- step
-- fails
DELETE FROM v2;
INSERT INTO notes VALUES (-1, 2, 1, -1, 'B');
-- step
UPDATE notes SET u = 3, tag = 'ab' WHERE sid = 2;
-- step
-- skip: v6
INSERT INTO notes VALUES (3, 3, 1, -1, 'b');
-- step
-- skip: v1, v2, v3, v4, v5, v6
-- create: v1_6
SELECT nid, u, upper((notes.tag || 'ab')) AS tag, y, notes.sid, sites.sid AS c1 FROM notes FULL JOIN sites ON notes.sid = sites.sid;
-- step
-- skip: v6
INSERT INTO notes VALUES (-1, 6, 3, 2, 'B');
-- step
-- skip: v2, v3, v4, v5, v6
-- drop: v1
-- step
WITH written AS (DELETE FROM notes WHERE nid = -1 RETURNING 1) INSERT INTO notes VALUES (4, 5, 1, NULL, 'b');
-- step
-- skip: v2, v6
BEGIN;
UPDATE notes SET u = 3, tag = 'B' WHERE nid = 4 AND sid = 5;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (5, 4, NULL);
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v5, v6
DELETE FROM items WHERE id = 4;
UPDATE notes SET u = NULL WHERE u = 1;
-- step
-- skip: v5, v6
INSERT INTO notes VALUES (5, 8, 1, -1, 'B');
-- step
-- skip: v5, v6
BEGIN;
MERGE INTO notes USING (VALUES (CAST(5 AS int), CAST(8 AS int), CAST(1 AS int), CAST(-1 AS int), CAST('b' AS text)), (3, 2, -1, NULL, NULL)) AS new_rows(nid, sid, u, w, tag) ON notes.nid = new_rows.nid AND notes.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.tag);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (10, 5, 2);
-- step
-- skip: v6
INSERT INTO notes VALUES (3, 10, -1, 2, 'a');
-- step
-- skip: v2, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v3, v4, v6, v1_6
UPDATE notes SET w = NULL WHERE nid = 3 AND sid = 3;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (3, 1, NULL, NULL, 'b');
-- step
-- skip: v2, v4, v1_6
UPDATE notes SET w = 1 WHERE nid = 4 AND sid = 5;
-- step
-- skip: v5, v6
INSERT INTO notes VALUES (0, 4, NULL, 2, NULL);
-- step
-- skip: v5, v6
UPDATE notes SET u = 2 WHERE nid = 0;
-- step
-- skip: v3, v4, v5, v6
UPDATE sites SET y = -1 WHERE sid = 10 AND k = 5;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (3, 1, NULL, NULL, 'b');
-- step
-- skip: v2, v4, v5, v6
BEGIN;
INSERT INTO notes VALUES (3, 5, NULL, NULL, 'b');
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (9, 3, NULL), (1, 11, NULL), (NULL, NULL, -1);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM notes WHERE nid = 3 AND sid = 1;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (7, 10, NULL);
-- step
-- skip: v6
INSERT INTO notes VALUES (9, 7, 3, 2, 'b');
