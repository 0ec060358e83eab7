-- engine: turso
-- origin: grown
-- transitions: |  | several_tables | several_tables | several_tables | several_tables |  |  |  |  |  |
-- setup
CREATE TABLE sites (sid int, city text, PRIMARY KEY (sid, city));
CREATE TABLE notes (nid int, sid int, tag text, PRIMARY KEY (nid, sid));
INSERT INTO sites VALUES (4, 'k3'), (3, 'B'), (4, 'k1'), (2, 'k3');
INSERT INTO notes VALUES (2, 3, 'b'), (3, 5, 'a'), (1, 3, 'ab'), (1, 4, 'a'), (4, 6, 'ab'), (8, 1, 'B'), (2, 5, 'a'), (6, 9, 'b'), (11, 7, 'b');
-- view v2
SELECT DISTINCT r1.sid, r1.nid FROM notes AS r1 UNION ALL SELECT r2.nid, r2.sid FROM notes AS r2;
-- step
UPDATE notes SET tag = tag WHERE nid = 6 AND sid = 9;
UPDATE notes SET tag = tag WHERE sid = 5;
DELETE FROM notes WHERE nid = 4 AND sid = 6;
-- step
INSERT INTO notes VALUES (1, 8, 'b'), (-1, 1, 'ab'), (6, 7, 'a');
-- step
BEGIN;
DELETE FROM notes WHERE nid = 2;
-- step
INSERT INTO notes VALUES (3, 1, 'B');
-- step
INSERT INTO sites VALUES (8, 'B');
-- step
-- skip: v2
COMMIT;
UPDATE notes SET tag = 'b' WHERE nid = 3;
INSERT INTO sites VALUES (1, 'k7');
-- step
UPDATE notes SET tag = 'ab' WHERE nid = 3 AND sid = 1;
-- step
DELETE FROM notes WHERE nid = 8;
-- step
INSERT INTO notes VALUES (4, 1, 'B'), (7, 6, 'ab'), (2, 11, 'b');
-- step
UPDATE notes SET tag = 'b' WHERE tag = 'a';
INSERT INTO sites VALUES (8, 'k6');
-- step
DELETE FROM notes WHERE nid = 4 AND sid = 1;
-- step
INSERT INTO notes VALUES (1, 2, 'ab');
