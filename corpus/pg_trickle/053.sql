-- engine: pg_trickle
-- origin: grown
-- transitions: | extreme_removed | from_null |  |  |  |  | from_null | to_null |  |  |  |  | extreme_removed truncate | extreme_removed | extreme_removed |  | extreme_removed |  |  | extreme_removed |  |  |
-- setup
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
CREATE INDEX ON notes (sid);
-- view v1 DIFFERENTIAL
SELECT sid, min(u) AS c1 FROM (SELECT sid, u FROM notes) AS r1 GROUP BY sid;
-- step
INSERT INTO notes VALUES (1, 1, 0);
-- step
DELETE FROM notes;
-- step
BEGIN;
INSERT INTO notes VALUES (4, NULL, NULL);
SAVEPOINT p;
UPDATE notes SET u = 2 WHERE u IS NULL;
INSERT INTO notes VALUES (5, NULL, 2);
-- refresh
RELEASE p;
UPDATE notes SET sid = 0 WHERE nid = 4;
COMMIT;
-- step
-- suspend: v1
INSERT INTO notes VALUES (1, 0, -1), (3, 2, 2), (2, -1, 1), (6, 1, 1);
-- resume: v1
-- step
INSERT INTO notes VALUES (10, NULL, 0);
-- step
DELETE FROM notes WHERE u = 1;
INSERT INTO notes VALUES (-1, 1, 1);
UPDATE notes SET sid = 1 WHERE nid = 4;
-- step
UPDATE notes SET sid = sid + 2 WHERE nid = 3;
-- step
INSERT INTO notes VALUES (9, 1, 3);
INSERT INTO notes VALUES (6, 1, 1);
BEGIN;
UPDATE notes SET u = 0 WHERE nid = 4;
MERGE INTO notes USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(0 AS int)), (2, 2, 0)) AS new_rows(nid, sid, u) ON notes.nid = new_rows.nid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u);
UPDATE notes SET sid = 2 WHERE sid IS NULL;
COMMIT;
-- step
UPDATE notes SET sid = NULL WHERE sid = 2;
UPDATE notes SET sid = sid + -1 WHERE nid = 5;
INSERT INTO notes VALUES (12, 2, -1);
-- step
UPDATE notes SET u = 3 WHERE u = 1;
-- refresh
DELETE FROM notes WHERE nid = 10;
-- step
MERGE INTO notes USING (VALUES (CAST(9 AS int), CAST(1 AS int), CAST(3 AS int)), (7, 2, 3)) AS new_rows(nid, sid, u) ON notes.nid = new_rows.nid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u);
UPDATE notes SET sid = 2 WHERE nid = 6;
DELETE FROM notes WHERE sid = 2;
-- step
INSERT INTO notes VALUES (6, 2, 3), (12, 2, -1), (7, 2, 3);
-- step
INSERT INTO notes VALUES (11, -1, 1);
-- step
BEGIN;
DELETE FROM notes WHERE nid BETWEEN -1 AND 5;
TRUNCATE notes;
COMMIT;
-- step
INSERT INTO notes VALUES (1, 1, 1);
DELETE FROM notes WHERE nid = 1;
INSERT INTO notes VALUES (1, 1, 1);
-- step
UPDATE notes SET u = u WHERE u = 1;
INSERT INTO notes VALUES (4, -1, 2);
DELETE FROM notes WHERE nid = 1;
INSERT INTO notes VALUES (5, 1, 2);
-- step
DELETE FROM notes WHERE nid = 4;
-- step
DELETE FROM notes WHERE nid = 5;
-- step
-- fails
INSERT INTO notes VALUES (1, 2, 0), (2, 2, 3), ('oops', 0, 1);
INSERT INTO notes VALUES (2, 2, 1);
-- step
INSERT INTO notes VALUES (3, 1, 0), (0, 1, 0), (1, -1, 0), (5, 0, 0);
-- step
-- fails
TRUNCATE v1;
DELETE FROM notes WHERE sid = 2;
-- step
UPDATE notes SET u = 1 WHERE nid = 5;
-- step
DELETE FROM notes WHERE nid = 3;
INSERT INTO notes VALUES (7, NULL, -1);
-- step
UPDATE notes SET u = 3 WHERE nid = 0;
