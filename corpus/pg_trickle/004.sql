-- engine: pg_trickle
-- origin: grown
-- transitions: | to_null truncate |  |  | to_null |  |  |
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE sites (sid int, k int, y int, z int, big bigint);
INSERT INTO sites VALUES (2, 3, 0, 1, 2), (4, 1, 3, 3, 1), (NULL, 2, 1, 0, 1), (2, NULL, NULL, 1, 3), (2, NULL, 1, 0, 2), (NULL, 2, 1, 0, 1);
-- view v1 DIFFERENTIAL
SELECT sid, y, z, k, big, lag(big) OVER (PARTITION BY k ORDER BY k, sid, y, z, big) AS c1 FROM sites;
-- step
DELETE FROM sites WHERE big = 2;
-- step
UPDATE sites SET z = NULL WHERE sid IS NULL;
TRUNCATE sites;
-- step
INSERT INTO sites VALUES (1, 2, 0, 3, NULL), (NULL, NULL, NULL, 1, NULL), (1, 0, 0, 3, NULL), (4, 1, NULL, 0, NULL);
-- step
INSERT INTO sites VALUES (NULL, 1, 0, 2, 2);
INSERT INTO sites VALUES (2, 3, 2, 1, 3);
UPDATE sites SET sid = 1 WHERE sid = 2;
UPDATE sites SET sid = 1 WHERE sid = 1;
UPDATE sites SET sid = 4 WHERE sid = 1;
UPDATE sites SET sid = 1 WHERE sid = 4;
UPDATE sites SET sid = 7 WHERE sid = 1;
UPDATE sites SET sid = 5 WHERE sid = 7;
UPDATE sites SET sid = 2 WHERE sid = 5;
UPDATE sites SET sid = 3 WHERE sid = 2;
UPDATE sites SET sid = 2 WHERE sid = 3;
-- step
INSERT INTO sites VALUES (-1, NULL, -1, 1, -1), (2, NULL, 3, 0, 1);
UPDATE sites SET sid = NULL WHERE sid BETWEEN -1 AND 2;
INSERT INTO sites VALUES (7, 2, 1, 1, -1);
-- step
DELETE FROM sites WHERE sid IS NULL;
INSERT INTO sites VALUES (NULL, 2, 0, 3, NULL);
-- step
INSERT INTO sites VALUES (NULL, 2, 2, 1, 2), (3, 1, 2, 3, 1);
-- step
INSERT INTO sites VALUES (1, 1, 1, NULL, -1);
