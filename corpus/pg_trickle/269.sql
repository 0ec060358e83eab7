-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  |  | from_null
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2), big bigint);
CREATE INDEX ON sites (k);
INSERT INTO sites VALUES (4, 2, 3, 10.00, 1), (2, 1, 2, 1.50, 2), (1, 1, 1, NULL, NULL);
-- view v1 DIFFERENTIAL
SELECT sid, k, y, row_number() OVER (PARTITION BY k ORDER BY y NULLS FIRST, sid) AS c1 FROM sites WHERE (coalesce((big <= 3), (y > 1))) OR (rent <> 0.50);
-- step
DELETE FROM sites;
-- step
INSERT INTO sites VALUES (2, 1, 0, 0.00, 0);
-- step
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO sites VALUES (3, NULL, 2, 0.50, 2), (2, 3, 2, 0.50, 2), (4, 3, 2, 2.25, -1);
-- step
DELETE FROM sites WHERE big = 2;
INSERT INTO sites VALUES (1, -1, 2, NULL, NULL);
MERGE INTO sites USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(2 AS int), CAST(2.25 AS numeric(9, 2)), CAST(-1 AS bigint)), (3, 3, NULL, -0.50, -1)) AS new_rows(sid, k, y, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.rent, new_rows.big);
-- step
DELETE FROM sites WHERE rent IS NULL;
-- step
DELETE FROM sites WHERE y IS NULL;
-- step
INSERT INTO sites VALUES (3, 3, NULL, -0.50, -1);
-- step
UPDATE sites SET k = k WHERE sid = 3;
INSERT INTO sites VALUES (1, 1, 2, 0.00, 2);
-- step
INSERT INTO sites VALUES (4, 2, NULL, -0.50, 1);
-- step
DELETE FROM sites WHERE k = 1;
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (3, 3, NULL, -0.50, -1);
INSERT INTO sites VALUES (2, 2, -1, 0.50, 1);
-- step
UPDATE sites SET y = 2, big = 2 WHERE sid BETWEEN 3 AND 4;
INSERT INTO sites VALUES (7, -1, 0, NULL, 0);
