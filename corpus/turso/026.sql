-- engine: turso
-- origin: grown
-- transitions: first_match to_null | first_match | first_match |  |  | first_match | first_match
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, w int, tag text);
INSERT INTO notes VALUES (3, 2, 1, 'B'), (2, 3, 1, 'b'), (6, 2, 0, 'B'), (4, 2, NULL, 'b'), (1, -1, 3, 'ab'), (8, 2, 1, 'B');
-- view v1
SELECT DISTINCT r1.sid, r1.nid FROM notes AS r1 UNION ALL SELECT r2.sid, r2.nid FROM notes AS r2;
-- step
-- skip: v1
UPDATE notes SET w = NULL WHERE nid = 1;
UPDATE notes SET tag = 'b' WHERE nid = 6;
-- step
INSERT INTO notes VALUES (2, 3, -1, 'b'), (-1, 1, 1, 'ab') ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
UPDATE notes SET tag = 'a', sid = 1 WHERE nid = 2;
-- step
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1
UPDATE notes SET w = 2 WHERE nid = -1;
-- step
BEGIN;
INSERT INTO notes VALUES (5, 2, 3, 'a');
-- step
SAVEPOINT p;
DELETE FROM notes WHERE nid = 3;
