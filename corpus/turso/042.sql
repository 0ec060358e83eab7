-- engine: turso
-- origin: grown
-- transitions: | to_null | first_match from_null key_changed several_tables | first_match from_null key_changed several_tables | first_match from_null key_changed several_tables | several_tables | several_tables | first_match | several_tables
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO sites VALUES (4, NULL, NULL, NULL, 3), (2, 1, 1, 'b', 3), (3, 2, 1, 'b', NULL), (1, 1, 0, 'a', 1), (7, 2, 0, 'b', NULL), (8, 2, NULL, NULL, -1);
INSERT INTO notes VALUES (2, 0, NULL), (5, NULL, NULL), (6, -1, NULL), (3, 0, 1);
-- view v2
SELECT DISTINCT sid, nid FROM notes;
-- step
DELETE FROM sites WHERE sid BETWEEN 3 AND 7;
INSERT INTO notes VALUES (1, 2, 0);
-- step
UPDATE sites SET z = NULL WHERE sid = 2;
-- step
-- skip: v2
BEGIN;
INSERT INTO sites VALUES (8, 2, NULL, NULL, 0), (7, 3, 1, 'B', NULL) ON CONFLICT (sid) DO UPDATE SET big = excluded.big;
-- step
SAVEPOINT p;
UPDATE sites SET z = 1 WHERE sid = 8;
INSERT INTO sites VALUES (4, 0, NULL, 'ab', -1);
INSERT INTO sites VALUES (2, 2, NULL, 'b', 3), (5, 0, NULL, 'a', 0) ON CONFLICT (sid) DO UPDATE SET k = excluded.k;
ROLLBACK TO p;
UPDATE notes SET nid = 7 WHERE nid = 6;
-- step
COMMIT;
DELETE FROM notes WHERE nid = 7;
-- step
BEGIN;
DELETE FROM notes WHERE nid BETWEEN 1 AND 5;
-- step
SAVEPOINT p;
INSERT INTO sites VALUES (6, 1, NULL, 'ab', NULL), (3, 1, 0, 'ab', -1), (-1, 1, 0, 'b', 0);
-- refresh
RELEASE p;
INSERT INTO sites VALUES (5, 1, 0, NULL, 0), (11, 2, 0, 'a', 1);
COMMIT;
-- fails
INSERT INTO sites VALUES (4, 2, 2, 'b', NULL), (13, 1, NULL, NULL, NULL), (6, 1, NULL, 'ab', NULL);
-- step
-- skip: v2
INSERT INTO sites VALUES (9, 2, 0, 'B', 3), (10, 2, NULL, 'b', 1);
UPDATE sites SET z = 2 WHERE sid = 5;
-- step
DELETE FROM sites WHERE sid = -1;
BEGIN;
DELETE FROM sites WHERE sid = 2;
INSERT INTO notes VALUES (2, 2, 2);
