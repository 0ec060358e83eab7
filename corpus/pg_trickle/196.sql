-- engine: pg_trickle
-- origin: grown
-- transitions: key_changed |  |  |  |  | key_changed rollback
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int) PARTITION BY RANGE (sid);
CREATE TABLE sites_low PARTITION OF sites FOR VALUES FROM (MINVALUE) TO (4);
CREATE TABLE sites_high PARTITION OF sites FOR VALUES FROM (4) TO (MAXVALUE);
INSERT INTO sites VALUES (4, -1, 2), (2, 3, 3);
-- view v1 DIFFERENTIAL
SELECT avg(y) AS c2 FROM sites;
-- step
UPDATE sites SET sid = 3 WHERE sid = 4;
UPDATE sites SET y = 2 WHERE sid = 2;
UPDATE sites SET y = 2 WHERE sid = 2;
-- step
INSERT INTO sites VALUES (2, 2, 3), (4, 2, 2) ON CONFLICT (sid) DO NOTHING;
-- refresh
UPDATE sites SET y = 1 WHERE sid = 3;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 3 RETURNING 1) INSERT INTO sites VALUES (7, 1, 0);
-- step
DELETE FROM sites;
-- step
TRUNCATE sites_low;
DELETE FROM sites_low;
ALTER TABLE sites DETACH PARTITION sites_low;
DROP TABLE sites_low;
INSERT INTO sites VALUES (4, 0, NULL);
CREATE TABLE sites_low (LIKE sites INCLUDING CONSTRAINTS);
INSERT INTO sites_low VALUES (1, -1, 1);
ALTER TABLE sites ATTACH PARTITION sites_low FOR VALUES FROM (MINVALUE) TO (4);
INSERT INTO sites VALUES (2, -1, NULL), (3, -1, 3), (5, -1, 3);
-- step
BEGIN;
UPDATE sites SET sid = 6 WHERE sid = 2;
UPDATE sites SET y = 3 WHERE sid = 6;
-- refresh
ROLLBACK;
