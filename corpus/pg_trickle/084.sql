-- engine: pg_trickle
-- origin: grown
-- transitions: truncate | truncate | truncate | truncate | truncate |  | key_changed | key_changed | key_changed |  |  | to_null
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, z int);
INSERT INTO sites VALUES (4, NULL), (1, 3), (3, 3), (0, 1), (7, 2);
-- view v1 IMMEDIATE
SELECT * FROM (SELECT sid, z FROM sites AS r1) AS r2;
-- step
BEGIN;
INSERT INTO sites VALUES (2, NULL);
-- step
SAVEPOINT p;
UPDATE sites SET z = z + 2;
-- step
TRUNCATE sites;
-- step
ROLLBACK TO p;
INSERT INTO sites VALUES (10, 3);
-- step
COMMIT;
INSERT INTO sites VALUES (6, 0);
-- step
INSERT INTO sites VALUES (12, 2);
-- step
DELETE FROM sites WHERE sid = 12;
-- step
UPDATE sites SET sid = 8 WHERE sid = 3;
-- step
INSERT INTO sites VALUES (12, 1);
-- step
INSERT INTO sites VALUES (11, 2);
-- step
DELETE FROM sites WHERE sid = 10;
-- step
MERGE INTO sites USING (VALUES (CAST(11 AS int), CAST(NULL AS int)), (-1, 1)) AS new_rows(sid, z) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET z = new_rows.z WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.z);
