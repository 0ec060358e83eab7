-- engine: turso
-- origin: grown
-- transitions: | several_tables | several_tables | to_null | several_tables | several_tables | several_tables | several_tables |  |  |  | several_tables | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | last_match several_tables | last_match several_tables | key_changed |  |  | first_match several_tables | first_match several_tables | to_null | from_null last_match several_tables to_null | from_null last_match several_tables
-- setup
CREATE TABLE sites (sid integer PRIMARY KEY, y int, z int, city text, big bigint);
CREATE INDEX ON sites (big);
CREATE TABLE notes (nid int, sid int);
CREATE INDEX ON notes (nid);
INSERT INTO sites VALUES (1, 2, 3, 'a', 2), (2, 2, NULL, 'b', 1), (6, 2, NULL, 'a', NULL), (7, 1, 1, 'B', 0), (5, 1, 2, 'a', NULL);
INSERT INTO notes VALUES (3, 2), (3, 2);
-- view v2
SELECT sid, z, z AS c1 FROM sites WHERE big IS NOT NULL AND city <> 'a';
-- step
INSERT INTO sites VALUES (5, 1, 2, 'a', NULL), (4, 3, 1, 'B', 1) ON CONFLICT (sid) DO UPDATE SET city = excluded.city;
-- step
-- skip: v2
UPDATE sites SET y = 2 WHERE sid = 4;
INSERT INTO notes VALUES (0, 2);
-- step
INSERT INTO sites VALUES (3, 2, 1, 'ab', -1);
-- step
UPDATE sites SET big = NULL WHERE big = -1;
-- step
-- skip: v2
INSERT INTO sites VALUES (9, 2, 0, 'a', 3);
INSERT INTO notes VALUES (5, 2);
-- step
-- skip: v2
UPDATE sites SET z = 2 WHERE sid = 9;
UPDATE notes SET nid = 7 WHERE nid = 3;
-- step
-- skip: v2
INSERT INTO notes VALUES (2, 2);
-- step
INSERT INTO sites VALUES (11, 2, 1, 'a', 1);
UPDATE sites SET y = 1 WHERE sid BETWEEN 5 AND 6;
-- step
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (6, 1, NULL, 'a', NULL), (7, 1, 1, 'B', 0), (5, 1, 2, 'a', NULL);
-- step
INSERT INTO sites VALUES (8, NULL, NULL, 'B', 3), (13, 3, 0, 'B', NULL), (12, 3, -1, 'B', 1), (10, 1, -1, 'B', NULL);
-- step
INSERT INTO sites VALUES (14, 2, 2, 'a', NULL);
DELETE FROM sites WHERE sid = 12;
-- step
INSERT INTO notes VALUES (2, 2);
UPDATE sites SET big = NULL WHERE sid = 2;
-- step
INSERT INTO sites VALUES (17, -1, 2, 'a', NULL);
INSERT INTO notes VALUES (4, -1);
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 17;
-- step
-- skip: v2
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 4;
INSERT INTO sites VALUES (12, -1, 2, 'a', NULL);
-- step
UPDATE sites SET sid = 15 WHERE sid = 6;
INSERT INTO sites VALUES (17, 1, 0, 'ab', 0);
-- step
-- reconnect
DELETE FROM sites WHERE sid = 9;
BEGIN;
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (3, 1, 1, 'ab', NULL);
-- step
UPDATE sites SET z = 1 WHERE sid = 10;
DELETE FROM sites WHERE sid = 17;
-- step
-- skip: v2
COMMIT;
INSERT INTO notes VALUES (-1, 3);
-- step
UPDATE sites SET city = 'ab' WHERE sid = 7;
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v2
UPDATE sites SET city = NULL WHERE sid = 3;
-- step
-- skip: v2
UPDATE sites SET big = NULL WHERE sid = 1;
DELETE FROM sites WHERE sid = 14;
UPDATE sites SET big = 2 WHERE sid = 15;
DELETE FROM notes WHERE nid = -1;
-- step
INSERT INTO sites VALUES (6, 3, 0, 'a', 2);
DELETE FROM sites WHERE z IS NULL;
