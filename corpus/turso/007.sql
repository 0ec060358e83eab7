-- engine: turso
-- origin: grown
-- transitions: | first_match several_tables | first_match several_tables | to_null | key_changed to_null | key_changed to_null | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null | first_match from_null to_null |  | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null |  |  |  | several_tables | from_null | to_null | key_changed |  |
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO sites VALUES (2, 3, NULL, 9223372036854775807), (1, 2147483646, 2147483647, 2), (3, 1, NULL, NULL), (5, 0, 1, -1);
INSERT INTO notes VALUES (2, 2147483646), (1, 1);
-- view v2
SELECT r1.z FROM sites AS r1 WHERE r1.big IS NOT NULL UNION SELECT r2.z FROM sites AS r2;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, 2147483646, 2147483647, 2);
-- step
-- skip: v2
DELETE FROM sites WHERE big = 9223372036854775807;
INSERT INTO notes VALUES (4, 2147483646);
-- step
INSERT INTO sites VALUES (8, 1, -2147483648, NULL), (2, -2147483648, 2147483647, NULL), (7, 2, -2147483648, NULL), (-1, 1, -2147483648, NULL);
-- step
BEGIN;
UPDATE sites SET big = NULL WHERE sid BETWEEN -1 AND 2;
-- drop: v2
ROLLBACK;
-- step
-- skip: v2
UPDATE sites SET big = NULL WHERE sid = 4;
-- step
UPDATE sites SET sid = 6 WHERE sid = 5;
-- step
BEGIN;
INSERT INTO sites VALUES (5, 2147483647, 1, 9223372036854775807), (10, 2147483647, 2147483646, 3);
-- step
UPDATE sites SET big = NULL WHERE sid = 5;
-- step
UPDATE sites SET big = 1 WHERE sid = 5;
-- step
-- skip: v2
UPDATE sites SET big = 9223372036854775807 WHERE sid = 5;
COMMIT;
INSERT INTO sites VALUES (11, 2147483646, 2147483647, NULL);
INSERT INTO sites VALUES (12, NULL, NULL, -9223372036854775807);
INSERT INTO notes VALUES (3, -2147483648), (-1, -2147483648), (7, -2147483648);
-- step
DELETE FROM sites WHERE z = 2147483647;
-- step
UPDATE sites SET z = 2 WHERE sid = 12;
-- step
-- skip: v2
INSERT INTO notes VALUES (6, 2147483647);
-- step
-- skip: v2
UPDATE notes SET sid = NULL WHERE sid = 1;
-- step
-- skip: v2
DELETE FROM notes WHERE sid = -2147483648;
-- step
-- skip: v2
INSERT INTO notes VALUES (3, -2147483648), (-1, -2147483648), (7, -2147483648);
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = -1;
UPDATE sites SET z = 2147483646 WHERE sid = 8;
UPDATE notes SET sid = 2147483647 WHERE sid = -2147483648;
-- step
UPDATE sites SET z = 2 WHERE sid = 3;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 3;
DELETE FROM sites WHERE sid = 10;
UPDATE sites SET y = 1 WHERE sid = 6;
UPDATE notes SET sid = NULL WHERE sid = 2147483646;
-- step
-- skip: v2
UPDATE notes SET nid = 10 WHERE nid = 4;
DELETE FROM notes WHERE sid = 2147483647;
-- step
-- skip: v2
INSERT INTO notes VALUES (6, 2147483647), (3, 2147483647), (-1, 2147483647), (7, 2147483647);
-- step
DELETE FROM sites WHERE sid = 6;
DELETE FROM sites WHERE sid = 5;
