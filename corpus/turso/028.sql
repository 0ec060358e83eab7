-- engine: turso
-- origin: grown
-- transitions: |  | from_null | from_null
-- setup
CREATE TABLE notes (nid int, sid int, tag text);
INSERT INTO notes VALUES (3, NULL, 'B'), (3, 2, 'B'), (3, 0, 'a'), (NULL, NULL, 'a'), (2, 1, 'B'), (NULL, 0, 'B'), (9, 2, NULL), (3, 1, 'ab');
-- view v1
SELECT r1.nid, r2.nid AS r2_nid, r1.sid, r2.tag FROM notes AS r1 JOIN notes AS r2 ON r1.tag = r2.tag;
-- step
UPDATE notes SET tag = 'ab' WHERE nid = 3;
-- step
DELETE FROM notes WHERE tag = 'ab';
-- step
UPDATE notes SET nid = 8 WHERE nid IS NULL;
-- step
UPDATE notes SET nid = 2 WHERE nid = 8;
