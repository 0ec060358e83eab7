-- engine: turso
-- origin: grown
-- transitions: rollback | rollback | rollback |  |  |
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, w int);
INSERT INTO notes VALUES (1, -1, 1), (4, 1, 1), (5, 2, 0), (-1, 1, 3);
-- view v1
SELECT DISTINCT nid, sid, w FROM notes;
-- step
BEGIN;
INSERT INTO notes VALUES (-1, 3, 3), (3, 3, -1) ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
-- step
INSERT INTO notes VALUES (7, -1, 1);
-- step
ROLLBACK;
DELETE FROM notes WHERE nid = -1;
-- step
INSERT INTO notes VALUES (2, 1, 1), (6, 1, -1), (3, 3, 2), (7, 3, 0);
-- step
DELETE FROM notes WHERE w = 1;
-- step
UPDATE notes SET w = -1 WHERE nid = 7;
