-- engine: pg_trickle
-- origin: grown
-- transitions: | from_null |  | key_changed | key_changed | key_changed
-- setup
CREATE TABLE notes (nid int PRIMARY KEY, sid int REFERENCES notes ON DELETE CASCADE ON UPDATE CASCADE, u int, tag text);
CREATE INDEX ON notes (u);
INSERT INTO notes VALUES (1, NULL, 2, 'a');
-- view v1 IMMEDIATE
SELECT nid, sid, tag, u FROM notes WHERE nid = 1 ORDER BY nid, 2, 3, 4 LIMIT 1;
-- step
UPDATE notes SET tag = 'ab', u = 0 WHERE nid = 1;
-- step
UPDATE notes SET sid = 1 WHERE tag = 'ab';
-- step
BEGIN;
INSERT INTO notes VALUES (1, 1, 0, 'ab'), (3, 1, 2, 'a') ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (5, 3, 1, 'b'), (-1, 3, 1, 'B'), (3, 1, 2, 'a');
ROLLBACK TO p;
COMMIT;
-- step
DELETE FROM notes WHERE sid = 1;
-- step
INSERT INTO notes VALUES (1, NULL, 1, 'ab');
-- step
UPDATE notes SET nid = 2 WHERE nid = 1;
