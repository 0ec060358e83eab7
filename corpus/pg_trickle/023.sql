-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: append_only
-- transitions: extreme_removed | extreme_removed key_changed |  |  |  |
-- setup
CREATE TABLE notes (nid int PRIMARY KEY, sid int CHECK (sid <> -7), tag text);
INSERT INTO notes VALUES (4, 3, 'ab'), (3, 3, 'B'), (2, 1, 'B'), (1, -1, 'B');
-- view v1 AUTO
SELECT sum(sid) AS c3, min(nid) AS c2 FROM notes;
-- step
INSERT INTO notes VALUES (7, 0, 'a');
BEGIN;
INSERT INTO notes VALUES (8, 3, 'B');
SAVEPOINT p;
UPDATE notes SET sid = sid WHERE sid = 3;
DELETE FROM notes WHERE sid = -1;
ROLLBACK TO p;
DELETE FROM notes WHERE sid = 0;
COMMIT;
-- step
UPDATE notes SET sid = sid WHERE nid = 2;
UPDATE notes SET sid = 3 WHERE nid = 9;
BEGIN;
UPDATE notes SET nid = 5 WHERE nid = 1;
UPDATE notes SET sid = sid + 2 WHERE nid = 3;
COMMIT;
-- step
INSERT INTO notes VALUES (6, 1, 'B');
UPDATE notes SET sid = -1 WHERE nid = 4;
UPDATE notes SET sid = 3 WHERE nid = 4;
UPDATE notes SET sid = 2 WHERE nid = 4;
UPDATE notes SET sid = 1 WHERE nid = 4;
UPDATE notes SET sid = 2 WHERE nid = 4;
UPDATE notes SET sid = 1 WHERE nid = 4;
UPDATE notes SET sid = 1 WHERE nid = 4;
UPDATE notes SET sid = 0 WHERE nid = 4;
-- step
DELETE FROM notes WHERE nid = 5;
-- step
INSERT INTO notes VALUES (5, -1, 'B');
-- step
INSERT INTO notes VALUES (1, 1, 'B');
