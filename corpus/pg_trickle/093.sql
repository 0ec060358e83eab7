-- engine: pg_trickle
-- origin: grown
-- transitions: | extreme_removed | to_null | extreme_removed to_null |  |  |  |  |  |  |  |
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
INSERT INTO sites VALUES (4, 2, 1, 3, -1.50, 4), (1, 2, 3, 3, -1.50, 4), (2, 2, 1, 3, -1.50, 4), (3, -1, 3, 3, 0.50, 2);
-- view v1 DIFFERENTIAL
SELECT sid, y, rent, z, k, max(k) OVER (PARTITION BY z ORDER BY sid, y, rent, k ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS c1 FROM sites WHERE big > 3;
-- step
UPDATE sites SET big = 4 WHERE sid = 3;
-- step
UPDATE sites SET z = z WHERE sid = 3;
BEGIN;
DELETE FROM sites WHERE y = 3;
SAVEPOINT p;
UPDATE sites SET big = 3 WHERE sid = 4;
DELETE FROM sites WHERE sid = 2;
ROLLBACK TO p;
INSERT INTO sites VALUES (3, 0, 1, 1, -1.50, 3), (1, 2, -1, 2, 2.25, 2), (-1, -1, 3, 3, 2.25, 3), (5, 2, 3, 2, 0.50, 2);
COMMIT;
-- step
DELETE FROM sites WHERE sid = 3;
UPDATE sites SET rent = 0.00 WHERE rent = 2.25;
UPDATE sites SET k = NULL WHERE y = -1;
-- step
BEGIN;
DELETE FROM sites WHERE y = 3;
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, 2, 1, 3, -1.50, 4);
COMMIT;
INSERT INTO sites VALUES (3, 2, NULL, 2, 0.50, 1);
UPDATE sites SET k = NULL WHERE k = 2;
-- step
-- fails
TRUNCATE v1;
INSERT INTO sites VALUES (7, -1, 2, NULL, NULL, 4);
-- step
UPDATE sites SET big = 0 WHERE sid = 4;
-- step
-- alter: v1
SELECT sid, y, rent, z, k, max(k) OVER (PARTITION BY z ORDER BY sid, y, rent, k ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) AS c1 FROM sites WHERE big > 3;
INSERT INTO sites VALUES (8, 0, 2, 0, 0.00, 4);
-- step
INSERT INTO sites VALUES (5, 1, 1, -1, NULL, 4);
INSERT INTO sites VALUES (11, -1, 3, 2, 1.00, 4);
INSERT INTO sites VALUES (12, 1, 2, 1, 0.00, 3), (6, 2, 0, 1, 1.00, 0), (10, -1, 1, 1, -1.50, 1);
-- step
DELETE FROM sites WHERE sid = 7;
INSERT INTO sites VALUES (7, 0, 2, NULL, NULL, 4);
-- step
INSERT INTO sites VALUES (15, 1, 0, 1, 1.00, 4);
-- step
MERGE INTO sites USING (VALUES (CAST(7 AS int), CAST(0 AS int), CAST(2 AS int), CAST(NULL AS int), CAST(NULL AS numeric(9, 2)), CAST(4 AS bigint)), (13, 2, NULL, 2, 2.25, 1)) AS new_rows(sid, k, y, z, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET z = new_rows.z WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.rent, new_rows.big);
UPDATE sites SET y = y + -1 WHERE sid = 5;
DELETE FROM sites WHERE z = 0;
-- step
DELETE FROM sites WHERE z = 2;
