-- engine: turso
-- origin: grown
-- transitions: |  |  | key_changed | key_changed |  |  |  |  |  | to_null | to_null | from_null to_null | from_null to_null | from_null to_null |  | to_null |  |  |  | from_null | from_null |  |
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, u int, body text);
-- view v1
SELECT DISTINCT nid, sid, body, body AS c1 FROM notes AS r1;
-- step
INSERT INTO notes VALUES (3, 1, 1, 'a');
-- step
UPDATE notes SET sid = 2 WHERE sid = 1;
-- step
INSERT INTO notes VALUES (2, 1, 0, 'a');
-- step
UPDATE notes SET nid = 6 WHERE nid = 2;
-- step
INSERT INTO notes VALUES (4, 2, 2, 'b');
-- step
INSERT INTO notes VALUES (1, 1, 0, 'B');
-- step
DELETE FROM notes WHERE nid = 6;
-- step
INSERT INTO notes VALUES (6, 1, 0, 'a');
-- step
UPDATE notes SET body = 'b' WHERE nid = 1;
-- step
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE notes SET sid = NULL WHERE nid = 4;
-- step
-- reconnect
DELETE FROM notes WHERE nid = 3;
-- step
UPDATE notes SET body = NULL WHERE nid = 6;
-- step
UPDATE notes SET body = 'a' WHERE nid = 6;
-- step
UPDATE notes SET body = 'a' WHERE nid = 6;
-- step
INSERT INTO notes VALUES (1, -1, 0, NULL);
-- step
INSERT INTO notes VALUES (6, 1, 0, NULL), (3, 1, 3, 'B') ON CONFLICT (nid) DO UPDATE SET body = excluded.body;
-- step
DELETE FROM notes WHERE sid = 1;
-- step
INSERT INTO notes VALUES (2, -1, 0, NULL);
-- step
DELETE FROM notes WHERE nid = 2;
-- step
UPDATE notes SET body = 'a' WHERE nid = 1;
-- step
INSERT INTO notes VALUES (3, 2, 1, 'B');
-- step
UPDATE notes SET sid = sid + 1 WHERE nid = 1;
-- step
INSERT INTO notes VALUES (6, 0, -1, 'a');
