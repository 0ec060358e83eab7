-- engine: pg_trickle
-- origin: grown
-- transitions: last_match | first_match last_match
-- setup
CREATE TABLE sites (k int, y int, z int);
INSERT INTO sites VALUES (0, 3, 1), (1, 0, 3), (3, 1, 0), (3, 3, 1), (0, 0, 2), (2, 3, 1);
-- view v1 DIFFERENTIAL
SELECT r1.k, r1.y, 0 AS c1, r2.z FROM sites AS r1 JOIN sites AS r2 ON r1.y = r2.k;
-- step
DELETE FROM sites WHERE y = 3;
-- step
UPDATE sites SET y = -1 WHERE y = 0;
INSERT INTO sites VALUES (0, 0, 1), (0, 0, 1);
INSERT INTO sites VALUES (NULL, 0, NULL);
