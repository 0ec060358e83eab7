-- engine: turso
-- origin: grown
-- transitions: |  | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null
-- setup
CREATE TABLE sites (sid integer PRIMARY KEY, big bigint);
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, u int, w int);
INSERT INTO sites VALUES (3, -1), (1, 2);
INSERT INTO notes VALUES (2, 0, 2, 1), (4, NULL, NULL, -1), (6, 3, 0, 0), (1, 2, 0, 1);
-- view v1
SELECT count(*) AS c1 FROM sites WHERE big IS NOT NULL;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = sid + 1 WHERE nid = 2;
-- step
-- skip: v1
BEGIN;
UPDATE notes SET u = -1 WHERE nid = 6;
-- step
-- skip: v1
UPDATE notes SET w = NULL WHERE nid = 6;
-- step
UPDATE sites SET big = 2 WHERE sid = 3;
DELETE FROM sites WHERE sid = 3;
-- step
ROLLBACK;
