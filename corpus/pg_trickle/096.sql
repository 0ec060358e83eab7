-- engine: pg_trickle
-- origin: grown
-- transitions: last_match several_tables | first_match |  | first_match last_match rollback several_tables | first_match last_match several_tables | first_match last_match | first_match last_match several_tables |  | last_match | first_match several_tables | key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match last_match several_tables | first_match | several_tables | first_match several_tables | several_tables | first_match | last_match |  | last_match
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO sites VALUES (3, 2, 2), (4, 2, 2), (1, 2, 2), (7, 0, 0);
INSERT INTO notes VALUES (3, 1, 2), (1, 1, 2), (2, 2, 0);
-- view v1 DIFFERENTIAL
SELECT sid, k FROM (SELECT sid, k FROM sites AS r1 WHERE (k, big) IN (SELECT w, w AS c1 FROM notes AS r3)) AS r2 WHERE CASE k WHEN 1 THEN (k = (-1)) ELSE TRUE END;
-- step
UPDATE notes SET sid = 0 WHERE nid = 1;
DELETE FROM sites WHERE sid = 7;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 1 RETURNING 1) INSERT INTO sites VALUES (7, 2, 0);
-- step
UPDATE notes SET w = 3 WHERE nid = 3;
DELETE FROM notes WHERE nid = 3;
INSERT INTO notes VALUES (6, 0, 2);
-- step
DELETE FROM sites WHERE sid = 7;
INSERT INTO notes VALUES (0, 0, 2);
UPDATE sites SET big = 2 WHERE sid = 4;
BEGIN;
UPDATE sites SET big = 3 WHERE big = 2;
INSERT INTO sites VALUES (2, 3, 3);
INSERT INTO notes VALUES (8, 3, 3);
ROLLBACK;
WITH written AS (UPDATE notes SET w = -1 WHERE nid = 2 RETURNING 1) DELETE FROM sites WHERE sid = 4;
-- step
UPDATE sites SET big = 1 WHERE sid = 3;
INSERT INTO notes VALUES (8, 1, 2);
INSERT INTO sites VALUES (1, 2, 2);
-- step
UPDATE sites SET big = -1 WHERE sid = 1;
-- refresh
INSERT INTO sites VALUES (4, 2, -1), (6, 2, 2);
-- step
DELETE FROM notes WHERE sid = 0;
INSERT INTO notes VALUES (1, 0, 2), (6, 0, 2), (0, 0, 2);
BEGIN;
UPDATE sites SET k = 1, big = 0 WHERE sid = 4;
COMMIT;
INSERT INTO notes VALUES (7, 2, 2);
BEGIN;
INSERT INTO sites VALUES (7, 1, 1);
INSERT INTO notes VALUES (5, 1, 1);
COMMIT;
DELETE FROM notes WHERE sid = 1;
INSERT INTO notes VALUES (8, 1, 2), (5, 1, 1);
DELETE FROM notes WHERE sid = 2;
INSERT INTO notes VALUES (2, 2, -1), (7, 2, 2);
-- step
DELETE FROM notes WHERE nid BETWEEN 6 AND 8;
UPDATE notes SET sid = sid WHERE nid = 1;
-- step
BEGIN;
DELETE FROM notes WHERE w = 1;
-- create: v1_1 DIFFERENTIAL
SELECT sid, k FROM (SELECT sid, k FROM sites AS r1 WHERE (k, big) IN (SELECT w, w AS c1 FROM notes AS r3)) AS r2 WHERE CASE k WHEN 1 THEN (k = (-1)) ELSE TRUE END;
DELETE FROM notes WHERE nid = 0;
ROLLBACK;
-- step
DELETE FROM sites WHERE sid = 4;
BEGIN;
INSERT INTO sites VALUES (2, -1, 2), (8, -1, 2), (4, 2, -1);
INSERT INTO notes VALUES (7, 0, 2);
INSERT INTO notes VALUES (3, 2, 1);
ROLLBACK;
-- step
UPDATE notes SET sid = 3 WHERE nid = 2;
UPDATE notes SET nid = 3 WHERE nid = 1;
UPDATE notes SET w = 1 WHERE nid = 0;
DELETE FROM notes WHERE nid = 0;
UPDATE sites SET big = 0 WHERE sid = 6;
DELETE FROM sites WHERE sid = 6;
-- step
DELETE FROM sites WHERE sid = 7;
INSERT INTO notes VALUES (1, 1, 1);
-- refresh
UPDATE notes SET nid = 7 WHERE nid = 2;
DELETE FROM notes WHERE nid BETWEEN 1 AND 3;
DELETE FROM sites WHERE sid = 3;
UPDATE notes SET sid = 0 WHERE sid = 1;
UPDATE sites SET k = 0 WHERE sid = 1;
UPDATE sites SET big = 1 WHERE sid = 1;
UPDATE sites SET sid = 2 WHERE sid = 1;
UPDATE notes SET nid = 4 WHERE nid = 5;
-- refresh
DELETE FROM notes WHERE nid = 4;
UPDATE sites SET big = -1 WHERE big = 1;
-- step
COPY notes FROM STDIN (FORMAT csv);
-- copy: 1,3,1
-- copy: 2,-1,-1
BEGIN;
DELETE FROM sites WHERE sid = 2;
SAVEPOINT p;
INSERT INTO notes VALUES (3, 3, 2);
INSERT INTO sites VALUES (2, 2, 2);
DELETE FROM notes WHERE nid = 3;
ROLLBACK TO p;
UPDATE notes SET w = w + 2 WHERE nid = 2;
COMMIT;
-- step
UPDATE notes SET w = -1 WHERE nid = 1;
DELETE FROM notes WHERE nid = 2;
INSERT INTO sites VALUES (3, -1, -1);
-- step
INSERT INTO notes VALUES (4, -1, -1);
INSERT INTO notes VALUES (1, 3, -1), (3, -1, 3) ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
INSERT INTO sites VALUES (1, -1, -1);
INSERT INTO notes VALUES (8, 1, -1);
DELETE FROM notes WHERE nid = 7;
INSERT INTO sites VALUES (4, -1, -1);
INSERT INTO notes VALUES (2, 3, -1);
-- step
INSERT INTO sites VALUES (5, 3, 3);
INSERT INTO notes VALUES (5, 1, 3);
INSERT INTO notes VALUES (7, 1, -1), (6, 2, 3), (10, 3, -1);
-- step
BEGIN;
DELETE FROM sites WHERE sid = 4;
UPDATE notes SET w = 2 WHERE nid = 5;
COMMIT;
-- step
UPDATE sites SET big = 2 WHERE sid = 3;
UPDATE sites SET k = k WHERE sid = 1;
-- step
UPDATE notes SET sid = sid WHERE nid = 10;
DELETE FROM sites WHERE sid = 5;
-- step
DELETE FROM notes WHERE nid = 8;
-- step
INSERT INTO notes VALUES (9, 2, -1);
UPDATE sites SET big = 0, k = 1 WHERE sid = 1;
