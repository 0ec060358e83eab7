-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  | from_null to_null |
-- setup
SET pg_trickle.cleanup_use_truncate = 'off';
SET pg_trickle.aggregate_fast_path = 'off';
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.template_cache = 'off';
CREATE TABLE sites (sid int, y int, z int);
INSERT INTO sites VALUES (1, 2147483646, 2147483646), (1, -2147483648, -2147483648), (2, 1, 3), (1, -2147483648, -2147483648);
-- view v4 DIFFERENTIAL
SELECT avg(DISTINCT y) AS c1 FROM sites;
-- step
UPDATE sites SET y = -2147483648 WHERE sid = 1;
DELETE FROM sites WHERE sid = 1;
-- step
UPDATE sites SET y = 2 WHERE y = 1;
-- step
DELETE FROM sites WHERE y = 2;
-- step
INSERT INTO sites VALUES (2, 2, 3);
-- step
INSERT INTO sites VALUES (2, 2, 2147483646);
BEGIN;
INSERT INTO sites VALUES (2147483647, 2, 3);
UPDATE sites SET sid = 7, y = NULL WHERE sid = 2;
COMMIT;
UPDATE sites SET y = 2147483646 WHERE sid = 7;
-- step
DELETE FROM sites WHERE y = 2147483646;
