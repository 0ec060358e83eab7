-- engine: turso
-- origin: grown
-- transitions: first_match | first_match | key_changed | key_changed | key_changed |  | several_tables | several_tables |  | key_changed | several_tables | several_tables | to_null | to_null | to_null |  | several_tables | several_tables |  | several_tables | several_tables | key_changed rollback | key_changed rollback | to_null | last_match several_tables to_null | last_match several_tables to_null | rollback to_null | rollback to_null
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO sites VALUES (1, 2, 3, 1), (3, -1, -1, -1), (5, 1, 3, NULL), (4, 0, 1, 2);
INSERT INTO notes VALUES (2, 3, 0), (5, 2, 0), (4, 1, 2), (3, 1, NULL), (6, 0, 0), (7, 3, -1), (1, NULL, 2), (10, -1, 3);
-- view v1
SELECT DISTINCT r1.sid, r1.nid, r1.sid * 0 AS c1 FROM notes AS r1;
-- step
DELETE FROM notes WHERE w = 3;
-- step
INSERT INTO notes VALUES (10, -1, 3);
-- step
INSERT INTO notes VALUES (8, NULL, 0);
-- step
UPDATE notes SET nid = 11 WHERE nid = 2;
-- step
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE notes SET sid = sid + 2 WHERE nid = 4;
-- step
INSERT INTO notes VALUES (2, 3, 0), (0, -1, 0), (1, NULL, 0), (9, NULL, 0);
-- step
-- skip: v1
UPDATE sites SET y = 0 WHERE sid = 5;
-- step
UPDATE notes SET sid = 0 WHERE nid = 0;
-- step
UPDATE notes SET nid = 15 WHERE nid = 7;
-- step
-- skip: v1
UPDATE sites SET big = big WHERE sid = 1;
INSERT INTO sites VALUES (6, -1, 3, NULL);
-- step
INSERT INTO notes VALUES (14, 2, -1);
-- step
DELETE FROM notes WHERE nid = 2;
-- step
DELETE FROM notes WHERE nid = 15;
-- step
UPDATE notes SET w = NULL, sid = 2 WHERE nid = 0;
-- step
-- fails
INSERT INTO sites VALUES (8, 1, 2, 1), (2, NULL, 2, 0), (6, -1, 3, NULL);
INSERT INTO notes VALUES (15, 1, 0);
-- step
INSERT INTO notes VALUES (-1, 3, 0);
-- step
-- skip: v1
UPDATE sites SET y = 2 WHERE sid = 5;
-- step
INSERT INTO notes VALUES (12, 1, -1);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 6;
-- step
INSERT INTO notes VALUES (13, 1, -1);
-- step
BEGIN;
UPDATE notes SET nid = 2 WHERE nid = 6;
-- step
-- refresh
ROLLBACK;
-- step
UPDATE notes SET sid = NULL WHERE nid = 11;
-- step
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE sites SET y = NULL WHERE sid = 4;
-- step
-- skip: v1
BEGIN;
UPDATE notes SET w = NULL WHERE nid = 12;
-- step
UPDATE notes SET sid = -1 WHERE sid = 2;
