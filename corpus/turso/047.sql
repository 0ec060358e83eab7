-- engine: turso
-- origin: grown
-- transitions: first_match | rollback | rollback | rollback |  | to_null |  |  |  |  |  | to_null |  |  |  |  | from_null rollback to_null | from_null rollback to_null | from_null rollback to_null |  |  |  | to_null | several_tables to_null
-- setup
CREATE TABLE sites (sid int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
-- view v1
SELECT r1.z FROM sites AS r1 UNION SELECT r2.z FROM sites AS r2;
-- step
INSERT INTO sites VALUES (2, 2, NULL), (2, -1, 3), (3, 0, NULL), (3, -1, 2);
-- step
BEGIN;
DELETE FROM sites WHERE z = -1;
-- step
DELETE FROM sites WHERE sid = 2;
-- step
ROLLBACK;
-- step
INSERT INTO notes VALUES (4, -1, 1, 0);
-- step
-- skip: v1
UPDATE notes SET sid = NULL WHERE nid = 4;
-- step
-- skip: v1
INSERT INTO sites VALUES (NULL, 0, -1), (1, 0, 3);
BEGIN;
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, NULL, 1, 0);
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (2, 2, 3, -1), (1, 2, -1, NULL), (4, NULL, 1, 0);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 2, 1, 3);
-- step
-- skip: v1
INSERT INTO notes VALUES (4, NULL, 1, -1), (6, 0, 1, 1) ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
-- skip: v1
UPDATE sites SET big = NULL WHERE z = 0;
BEGIN;
INSERT INTO notes VALUES (1, 2, 3, 1);
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 2, 1, 3);
-- step
-- skip: v1
COMMIT;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1
BEGIN;
DELETE FROM notes WHERE sid IS NULL;
-- step
-- skip: v1
UPDATE notes SET sid = 1 WHERE nid BETWEEN 1 AND 6;
-- step
ROLLBACK;
UPDATE notes SET w = NULL, sid = 1 WHERE nid = 4;
-- step
-- skip: v1
UPDATE sites SET sid = sid + 1 WHERE sid IS NULL;
UPDATE notes SET sid = 3 WHERE nid = 6;
-- step
-- skip: v1
INSERT INTO notes VALUES (2, 1, 1, 2);
-- step
-- skip: v1
DELETE FROM sites WHERE sid IS NULL;
INSERT INTO sites VALUES (NULL, 0, NULL);
DELETE FROM notes WHERE nid BETWEEN 1 AND 6;
-- step
UPDATE sites SET z = NULL WHERE sid = 2;
-- step
UPDATE sites SET z = NULL WHERE sid IS NULL;
DELETE FROM sites WHERE sid = 1;
UPDATE sites SET z = NULL WHERE sid = 3;
