-- engine: turso
-- origin: grown
-- transitions: to_null | to_null |  |  |  |  |  | from_null |  |  |  |  |  |  |  |  |  |  |  |  |  | to_null | to_null | to_null
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, w int);
INSERT INTO notes VALUES (3, 0, NULL), (1, 0, 0), (2, 2, 2), (4, -1, -1), (7, 0, 2), (9, NULL, -1), (6, NULL, NULL), (10, 1, 1);
-- view v1
SELECT DISTINCT sid, nid, sid - nid AS c1 FROM notes;
-- view v2
SELECT r1.nid, r1.sid, r1.w FROM notes AS r1;
-- step
DELETE FROM notes WHERE w IS NULL;
-- step
UPDATE notes SET sid = NULL WHERE w = 0;
-- step
INSERT INTO notes VALUES (8, -1, 2);
-- step
INSERT INTO notes VALUES (5, NULL, 1);
-- step
DELETE FROM notes WHERE nid = 10;
-- step
BEGIN;
DELETE FROM notes WHERE nid = 5;
-- step
INSERT INTO notes VALUES (5, 1, 0);
-- step
COMMIT;
UPDATE notes SET sid = 1 WHERE nid = 1;
-- step
BEGIN;
INSERT INTO notes VALUES (11, 0, 2), (6, 0, 1);
-- step
DELETE FROM notes WHERE nid = 11;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 10;
COMMIT;
UPDATE notes SET w = 0 WHERE sid = 0;
-- step
INSERT INTO notes VALUES (0, 3, 2), (3, 1, 0), (11, 1, 2), (12, 3, -1);
-- step
-- skip: v1
UPDATE notes SET w = 1 WHERE w = 0;
-- step
-- skip: v1
UPDATE notes SET w = 3 WHERE w = 1;
-- step
DELETE FROM notes WHERE nid = 7;
-- step
BEGIN;
INSERT INTO notes VALUES (15, -1, 2);
-- step
DELETE FROM notes WHERE w = 2;
-- step
INSERT INTO notes VALUES (7, 3, 3);
-- step
ROLLBACK;
-- step
DELETE FROM notes WHERE nid = 11;
-- step
INSERT INTO notes VALUES (11, -1, 2);
-- step
INSERT INTO notes VALUES (13, 0, 3);
-- step
-- skip: v1
UPDATE notes SET w = NULL WHERE nid = 9;
-- step
DELETE FROM notes WHERE nid = 0;
