-- engine: pg_trickle
-- origin: grown
-- options: partition_by=RANGE:1
-- transitions: |  |  |  |  | extreme_removed |  |  | extreme_removed | extreme_removed | extreme_removed to_null |
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, rent numeric(9, 2), big bigint) PARTITION BY RANGE (sid);
CREATE TABLE sites_low PARTITION OF sites FOR VALUES FROM (MINVALUE) TO (4);
CREATE TABLE sites_high PARTITION OF sites FOR VALUES FROM (4) TO (MAXVALUE);
INSERT INTO sites VALUES (1, 1, NULL, 1), (5, 2, 0.50, 1), (4, 2, 1.00, 1);
-- view v1 DIFFERENTIAL
SELECT k, min(big) AS c1, sid FROM sites GROUP BY k, sid;
-- step
INSERT INTO sites VALUES (6, 2, 0.50, 3);
-- step
INSERT INTO sites VALUES (2, 0, 0.50, NULL), (0, 2, 0.50, 1), (8, 1, NULL, NULL), (3, -1, NULL, 2);
-- step
-- fails
INSERT INTO sites VALUES (11, 0, -1.50, 1), (7, 3, NULL, 1), (1, 1, NULL, 1);
ALTER TABLE sites DETACH PARTITION sites_low;
DROP TABLE sites_low;
-- step
INSERT INTO sites VALUES (5, 2, 0.50, 1), (7, 1, NULL, 2) ON CONFLICT (sid) DO UPDATE SET big = excluded.big;
-- step
DELETE FROM sites WHERE sid = 5;
UPDATE sites SET k = k WHERE sid = 4;
-- step
DELETE FROM sites WHERE sid = 4;
-- step
BEGIN;
DELETE FROM sites WHERE big IS NULL;
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (4, -1, 1.00, 1), (7, 1, NULL, 2);
ROLLBACK TO p;
COMMIT;
-- step
UPDATE sites SET k = 3 WHERE k = 1;
-- step
DELETE FROM sites WHERE sid BETWEEN 6 AND 7;
-- step
INSERT INTO sites VALUES (4, 3, 2.25, 3);
UPDATE sites SET big = 0 WHERE sid = 4;
-- step
UPDATE sites SET big = NULL WHERE sid = 4;
-- step
DELETE FROM sites WHERE big IS NULL;
