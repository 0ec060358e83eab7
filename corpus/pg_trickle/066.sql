-- engine: pg_trickle
-- origin: grown
-- transitions: first_match to_null |  |  | first_match several_tables to_null | first_match several_tables to_null |  | last_match rollback |  | several_tables | from_null to_null | last_match |  | from_null to_null | several_tables | from_null to_null |  | key_changed |  |  |  | to_null | last_match several_tables to_null |  | to_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (4, -1), (1, 2), (3, 0), (6, 0);
INSERT INTO sites VALUES (2, 2, 2), (4, 4, 2), (3, 3, 2);
-- view v1 FULL
SELECT nid, sid FROM notes;
-- view v2 DIFFERENTIAL
SELECT r1.nid, r1.sid FROM notes AS r1 WHERE r1.sid >= ANY (SELECT items.k FROM items) AND (r1.sid, r1.sid) IN (SELECT sites.sid, sites.k FROM sites) AND r1.u < ANY (SELECT r4.nid FROM notes AS r4) ORDER BY r1.sid DESC, 1 LIMIT 2;
-- step
BEGIN;
DELETE FROM sites WHERE sid = 3;
COMMIT;
UPDATE sites SET k = NULL WHERE sid = 4;
BEGIN;
INSERT INTO notes VALUES (2, 4, 1), (1, 4, NULL), (3, 4, NULL), (4, 4, 0);
COMMIT;
-- step
-- skip: v2
DELETE FROM notes WHERE u = 1;
-- step
-- skip: v2
INSERT INTO notes VALUES (2, 4, 1);
-- step
-- skip: v2
INSERT INTO notes VALUES (8, NULL, 1);
UPDATE sites SET k = NULL WHERE sid = 2;
INSERT INTO notes VALUES (9, 2, 2);
-- step
INSERT INTO sites VALUES (6, 6, 1);
INSERT INTO items VALUES (5, 2);
INSERT INTO notes VALUES (7, 6, 2), (6, 2, 0);
UPDATE notes SET u = NULL WHERE u = 1;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 4;
-- step
BEGIN;
MERGE INTO notes USING (VALUES (CAST(6 AS int), CAST(2 AS int), CAST(1 AS int)), (5, 2, 0)) AS new_rows(nid, sid, u) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET u = new_rows.u WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u);
DELETE FROM notes WHERE sid = 2;
ROLLBACK;
WITH written AS (DELETE FROM notes WHERE nid = 9 RETURNING 1) INSERT INTO notes VALUES (11, 6, NULL);
-- step
-- skip: v2
INSERT INTO notes VALUES (10, NULL, 3), (5, 2, -1), (9, -1, 1);
UPDATE notes SET u = u + 1 WHERE nid = 6;
DELETE FROM notes WHERE nid = 10;
-- step
DELETE FROM items WHERE id = 3;
INSERT INTO notes VALUES (-1, 0, 1), (4, 6, 2);
-- step
-- skip: v2
UPDATE notes SET u = 3 WHERE u IS NULL;
UPDATE notes SET u = NULL WHERE nid = -1;
DELETE FROM notes WHERE nid = -1;
-- step
-- skip: v2
DELETE FROM sites WHERE k IS NULL;
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1
UPDATE notes SET u = u + -1 WHERE nid = 1;
-- step
UPDATE notes SET u = NULL WHERE nid = 8;
BEGIN;
UPDATE notes SET sid = NULL WHERE nid = 7;
UPDATE notes SET sid = 6 WHERE nid = 7;
COMMIT;
INSERT INTO notes VALUES (9, 6, 1), (-1, 6, 3) ON CONFLICT (nid) DO NOTHING;
-- step
-- skip: v2
DELETE FROM items WHERE id = 5;
DELETE FROM notes WHERE nid = 7;
INSERT INTO notes VALUES (6, 6, 2);
-- step
UPDATE notes SET u = NULL WHERE nid = 6;
UPDATE notes SET sid = 3 WHERE nid BETWEEN -1 AND 9;
-- step
BEGIN;
UPDATE notes SET u = 2 WHERE nid = 5;
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (0, 3, 0), (13, 6, 3), (11, 6, 3);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
BEGIN;
INSERT INTO notes VALUES (4, 3, NULL), (13, 6, NULL) ON CONFLICT (nid) DO NOTHING;
UPDATE notes SET u = 2 WHERE nid = 11;
UPDATE notes SET nid = 14 WHERE nid = 2;
COMMIT;
-- step
BEGIN;
DELETE FROM notes WHERE u IS NULL;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 8,6,2
-- copy: 2,0,2
-- copy: 0,6,2
-- step
UPDATE notes SET sid = 6 WHERE nid BETWEEN -1 AND 4;
COMMIT;
-- step
-- fails
INSERT INTO notes VALUES (6, 1, 1), (12, NULL, 0), (9, 3, 1);
UPDATE notes SET u = u WHERE nid = -1;
-- step
-- skip: v2
UPDATE notes SET sid = NULL WHERE nid = 11;
-- step
BEGIN;
DELETE FROM notes WHERE nid = -1;
INSERT INTO notes VALUES (-1, 6, 3);
SAVEPOINT p;
UPDATE notes SET u = 1 WHERE nid = 14;
DELETE FROM sites WHERE sid = 6;
INSERT INTO notes VALUES (10, 6, 1);
ROLLBACK TO p;
WITH written AS (UPDATE notes SET sid = NULL WHERE nid = 3 RETURNING 1) DELETE FROM items WHERE id = 6;
COMMIT;
-- step
-- skip: v2
INSERT INTO notes VALUES (11, NULL, 1), (7, 6, NULL) ON CONFLICT (nid) DO UPDATE SET u = excluded.u;
-- step
-- skip: v2
UPDATE items SET k = NULL WHERE id = 1;
DELETE FROM notes WHERE nid = 9;
