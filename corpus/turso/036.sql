-- engine: turso
-- origin: grown
-- transitions: |  |  |  |  |  |  |  | rollback | rollback |  |  |  |  |  |  |  |  |  |  | to_null | to_null |  |  | from_null | from_null | from_null | from_null | from_null |  |
-- setup
CREATE TABLE notes (nid integer PRIMARY KEY, u int, w int, tag text);
INSERT INTO notes VALUES (2, 2, 1, 'B'), (1, -1, NULL, 'b');
-- view v1
SELECT DISTINCT nid, u, w, tag FROM notes AS r1;
-- step
INSERT INTO notes VALUES (4, 1, 1, 'b');
-- step
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 2, NULL, 'b');
-- step
DELETE FROM notes WHERE u = 2;
-- step
INSERT INTO notes VALUES (2, 2, 1, 'B'), (1, 2, NULL, 'b');
-- step
UPDATE notes SET tag = 'a' WHERE nid = 4;
-- step
UPDATE notes SET u = u + 1 WHERE nid = 4;
-- step
INSERT INTO notes VALUES (5, NULL, NULL, 'ab');
-- step
BEGIN;
DELETE FROM notes WHERE nid = 1;
-- step
-- refresh
ROLLBACK;
-- step
DELETE FROM notes;
-- step
INSERT INTO notes VALUES (2, 1, 3, 'a');
-- step
INSERT INTO notes VALUES (1, 3, 2, 'a');
-- step
INSERT INTO notes VALUES (5, 2, NULL, 'B');
-- step
INSERT INTO notes VALUES (3, 2, NULL, 'B');
-- step
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 3, 2, 'a');
-- step
INSERT INTO notes VALUES (4, 2, -1, 'ab');
-- step
INSERT INTO notes VALUES (7, 2, -1, 'ab');
-- step
UPDATE notes SET w = w + 2 WHERE nid BETWEEN 1 AND 3;
-- step
DELETE FROM notes WHERE nid = 3;
-- step
UPDATE notes SET tag = NULL WHERE nid = 2;
-- step
UPDATE notes SET tag = 'a' WHERE u = 2;
-- step
UPDATE notes SET tag = 'B' WHERE tag = 'a';
-- step
BEGIN;
DELETE FROM notes WHERE nid = 1;
-- step
SAVEPOINT p;
UPDATE notes SET w = 3 WHERE nid = 2;
-- step
UPDATE notes SET w = 0 WHERE nid = 2;
-- step
-- refresh
RELEASE p;
UPDATE notes SET tag = 'ab' WHERE nid = 2;
-- step
COMMIT;
DELETE FROM notes WHERE tag = 'B';
-- step
DELETE FROM notes WHERE u = 1;
-- step
INSERT INTO notes VALUES (2, 1, 0, 'ab');
