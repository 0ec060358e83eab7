-- engine: pg_trickle
-- origin: grown
-- transitions: first_match from_null last_match several_tables | first_match from_null last_match several_tables to_null | first_match from_null |  | last_match several_tables to_null | several_tables
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int, k int, z int, city text, big bigint, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
-- view v1 DIFFERENTIAL
SELECT sid, k FROM sites AS r1 WHERE coalesce((big < z), FALSE) AND NOT EXISTS(SELECT 1 FROM notes AS r2 WHERE w = big);
-- step
INSERT INTO sites VALUES (2, 1, 3, 'ab', -1);
INSERT INTO notes VALUES (3, NULL, -1);
UPDATE notes SET sid = 2 WHERE nid = 3;
DELETE FROM sites WHERE sid = 2;
-- step
BEGIN;
DELETE FROM notes WHERE nid = 3;
COMMIT;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 2,,-1
-- switch: v1 IMMEDIATE
UPDATE notes SET w = 0 WHERE w = -1;
UPDATE notes SET sid = 0 WHERE nid = 2;
DELETE FROM notes WHERE nid = 2;
INSERT INTO notes VALUES (2, 2, 1);
INSERT INTO sites VALUES (4, 3, 2, 'ab', 1);
UPDATE notes SET w = NULL WHERE w = 1;
-- step
INSERT INTO sites VALUES (5, 5, 2, NULL, 1);
UPDATE sites SET z = -1 WHERE sid = 5;
UPDATE notes SET w = 1 WHERE nid = 2;
-- step
UPDATE sites SET big = 1 WHERE sid = 5 AND k = 5;
-- step
UPDATE sites SET z = z + 1 WHERE sid = 4 AND k = 3;
UPDATE sites SET z = NULL WHERE sid = 4 AND k = 3;
INSERT INTO sites VALUES (5, 1, NULL, 'a', 0);
BEGIN;
INSERT INTO notes VALUES (4, 2, -1);
DELETE FROM notes WHERE nid = 2;
INSERT INTO sites VALUES (3, 3, 3, 'B', 2);
COMMIT;
-- step
DELETE FROM sites WHERE sid = 3 AND k = 3;
INSERT INTO notes VALUES (5, 2, 2);
