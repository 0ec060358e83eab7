-- engine: pg_trickle
-- origin: grown
-- transitions: rollback |  |  |  |  |  | to_null |  | from_null to_null | from_null | from_null key_changed |  |  | to_null | to_null | key_changed | from_null | from_null to_null |  | truncate |  |  | to_null |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, y int, z int);
INSERT INTO sites VALUES (3, 3, 2), (1, -2, 2), (2, 3, 2), (5, 2, 0);
-- view v1 DIFFERENTIAL
SELECT y, count(z) AS c1 FROM sites GROUP BY y HAVING y <> (-1) AND NOT ((count(z) < 1));
-- step
BEGIN;
UPDATE sites SET z = 1 WHERE sid = 3;
-- refresh
ROLLBACK;
INSERT INTO sites VALUES (8, 1, NULL);
-- step
BEGIN;
UPDATE sites SET y = -1 WHERE sid = 3;
DELETE FROM sites WHERE sid = 3;
COMMIT;
-- step
DELETE FROM sites WHERE y = 3;
-- step
INSERT INTO sites VALUES (2, 3, 2);
-- step
INSERT INTO sites VALUES (3, 0, 1);
-- step
INSERT INTO sites VALUES (0, 1, 0);
-- step
UPDATE sites SET y = NULL WHERE sid = 3;
INSERT INTO sites VALUES (10, 0, NULL);
INSERT INTO sites VALUES (9, -2, 3);
-- step
UPDATE sites SET z = 1 WHERE sid = 2;
DELETE FROM sites WHERE sid = 2;
-- step
UPDATE sites SET y = -1 WHERE z IS NULL;
INSERT INTO sites VALUES (2, -2, 1);
UPDATE sites SET z = NULL WHERE z = 2;
-- fails
INSERT INTO sites VALUES (4, NULL, NULL), (6, 2, 0), (0, 1, 0);
UPDATE sites SET z = 1 WHERE sid = 10;
-- step
-- create: v1_1 DIFFERENTIAL
SELECT y, count(z) AS c1 FROM sites GROUP BY y HAVING y <> (-1) AND NOT ((count(z) < 1));
INSERT INTO sites VALUES (7, -2, 2);
-- step
UPDATE sites SET y = -2 WHERE sid = 9;
UPDATE sites SET y = 3 WHERE sid = 9;
UPDATE sites SET y = -1 WHERE sid = 9;
-- drop: v1_1
UPDATE sites SET z = 1 WHERE y = -2;
-- suspend: v1
UPDATE sites SET sid = 4 WHERE sid = 7;
-- resume: v1
-- step
UPDATE sites SET y = y + 2 WHERE sid = 2;
-- step
UPDATE sites SET y = 2 WHERE sid = 10;
-- step
UPDATE sites SET y = NULL WHERE sid = 0;
-- step
UPDATE sites SET y = NULL WHERE sid = 8;
DELETE FROM sites WHERE z = 3;
UPDATE sites SET z = -1 WHERE z = 1;
-- step
UPDATE sites SET sid = 12 WHERE sid = 10;
-- refresh
INSERT INTO sites VALUES (10, 1, 1), (7, 1, 2), (6, 1, 0);
-- step
UPDATE sites SET y = -2 WHERE z = 2;
UPDATE sites SET y = 1 WHERE y IS NULL;
-- step
UPDATE sites SET y = 2, z = 1 WHERE y = 1;
UPDATE sites SET z = NULL WHERE z = 1;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 0 RETURNING 1) INSERT INTO sites VALUES (-1, 1, 2);
INSERT INTO sites VALUES (11, 2, NULL);
-- step
TRUNCATE sites;
INSERT INTO sites VALUES (2, 1, 1);
-- step
INSERT INTO sites VALUES (3, -2, 1);
-- step
DELETE FROM sites WHERE sid = 3;
-- step
INSERT INTO sites VALUES (3, 1, 1);
INSERT INTO sites VALUES (5, 0, 2);
UPDATE sites SET z = NULL WHERE y = 1;
-- step
UPDATE sites SET z = 3 WHERE sid = 5;
DELETE FROM sites WHERE sid = 5;
