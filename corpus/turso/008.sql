-- engine: turso
-- origin: grown
-- transitions: | to_null | to_null | to_null | to_null | several_tables | several_tables | several_tables | several_tables | several_tables | to_null | to_null | to_null | several_tables | several_tables | several_tables | several_tables to_null | several_tables to_null | several_tables to_null |  |  |  |  |  |  |  |  |  | to_null | from_null |  |  | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null |  |  |  |  |  |  |  |  |  |
-- setup
CREATE TABLE sites (sid int, z int, big bigint);
CREATE TABLE notes (nid int, sid int, tag text);
INSERT INTO sites VALUES (3, NULL, 2), (-2147483648, -2147483648, 3), (3, 1, NULL), (-2147483648, -2147483648, 3);
INSERT INTO notes VALUES (NULL, 2147483646, 'a'), (2, 2, 'a'), (NULL, 2147483646, 'a'), (4, 2147483646, 'B'), (2147483647, 2147483647, NULL), (-2147483648, 2, 'b'), (NULL, 2147483646, 'a');
-- view v1
SELECT sid, z FROM sites WHERE big IS NOT NULL;
-- view v2
SELECT DISTINCT nid, sid FROM notes AS r1 UNION ALL SELECT nid, sid FROM notes AS r2;
-- view v3
SELECT DISTINCT nid, sid, coalesce(nid, 2) AS c1 FROM notes;
-- step
-- skip: v1
-- reconnect
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1
UPDATE notes SET sid = 2147483647 WHERE nid IS NULL;
-- step
-- skip: v1
DELETE FROM notes WHERE nid IS NULL;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 2147483647, 'ab'), (1, 2147483647, 'b');
-- step
-- skip: v1
UPDATE notes SET sid = NULL WHERE nid = 1;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (5, 1, 2), (2147483647, 0, 2);
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (2147483647, 2147483647, 'a');
-- step
-- skip: v1
INSERT INTO notes VALUES (2147483646, 2, 'B');
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 2147483647;
-- step
-- skip: v1
UPDATE notes SET nid = 2 WHERE nid = 4;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1
UPDATE notes SET sid = NULL WHERE sid = 2;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1
DELETE FROM notes WHERE sid IS NULL;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v3
UPDATE sites SET z = NULL WHERE z = -2147483648;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = -2147483648;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 2147483647;
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 0, NULL);
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1
INSERT INTO notes VALUES (2, NULL, 'ab'), (1, 1, 'b');
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 1;
-- step
UPDATE notes SET sid = 1 WHERE nid = 3;
INSERT INTO notes VALUES (5, 2147483647, 'a');
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1
INSERT INTO notes VALUES (2147483647, NULL, 'B'), (2147483647, -1, NULL);
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1
UPDATE notes SET nid = 2 WHERE nid = 2147483647;
-- step
-- skip: v1
UPDATE notes SET nid = NULL WHERE nid = 2;
-- step
-- skip: v1
UPDATE notes SET nid = 2147483646 WHERE nid IS NULL;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 2147483646;
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 1, 'b');
-- step
-- skip: v1
UPDATE notes SET sid = 0 WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = -1 WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = 0 WHERE nid = 1;
-- step
UPDATE notes SET sid = 1 WHERE nid = 1;
-- step
-- skip: v2, v3
UPDATE notes SET sid = 1 WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = -1 WHERE nid = 1;
-- step
UPDATE notes SET sid = NULL WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = -2147483648 WHERE nid = 1;
-- step
-- skip: v1
UPDATE notes SET sid = 2 WHERE nid = 1;
-- step
INSERT INTO sites VALUES (NULL, -1, -9223372036854775807);
-- step
INSERT INTO notes VALUES (-2147483648, 1, 'ab');
-- step
-- skip: v1
INSERT INTO notes VALUES (NULL, 2, 'B');
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (NULL, -1, -9223372036854775807);
-- step
-- skip: v1
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v1
INSERT INTO notes VALUES (1, 2, 'b'), (NULL, 2, 'B');
-- step
-- skip: v1
INSERT INTO notes VALUES (0, -2147483648, 'ab'), (2147483646, 3, 'ab');
-- step
UPDATE notes SET sid = 3 WHERE sid = 2;
-- step
-- skip: v1
INSERT INTO notes VALUES (-2147483648, 2, 'ab');
-- step
-- skip: v2, v3
UPDATE sites SET big = 1 WHERE sid IS NULL;
INSERT INTO sites VALUES (2147483647, 2147483646, -9223372036854775807);
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (-2147483648, NULL, -9223372036854775807);
