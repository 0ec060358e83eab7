-- engine: pg_trickle
-- origin: grown
-- transitions: | last_match several_tables to_null |  | several_tables | last_match to_null | to_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (1, 3, 1);
INSERT INTO sites VALUES (2, 1), (5, 2), (4, 1);
INSERT INTO notes VALUES (4, 1, 1), (1, 1, 2), (6, 2, 1), (7, 1, 1), (2, 1, 2);
-- view v1 DIFFERENTIAL
SELECT nid, sid FROM (SELECT nid, sid FROM notes WHERE w = 1) AS r1 WHERE EXISTS(SELECT 1 FROM sites WHERE k = r1.sid);
-- step
INSERT INTO notes VALUES (4, 1, 3), (-1, 1, -1) ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
INSERT INTO sites VALUES (5, NULL), (3, 1) ON CONFLICT (sid) DO UPDATE SET k = excluded.k;
INSERT INTO notes VALUES (10, 1, 1);
-- step
BEGIN;
UPDATE items SET k = k WHERE id = 1;
SAVEPOINT p;
UPDATE notes SET w = 1 WHERE nid = -1;
-- refresh
ROLLBACK TO p;
INSERT INTO notes VALUES (11, 2, 1);
COMMIT;
-- step
BEGIN;
INSERT INTO notes VALUES (12, 1, 1);
INSERT INTO sites VALUES (6, 1);
INSERT INTO notes VALUES (8, 1, 1);
INSERT INTO sites VALUES (9, 1);
COMMIT;
-- step
-- skip: v1
UPDATE items SET x = NULL WHERE id = 1;
-- step
UPDATE notes SET sid = NULL WHERE sid = 2;
UPDATE notes SET sid = -1 WHERE nid = 7;
INSERT INTO notes VALUES (14, NULL, 1);
