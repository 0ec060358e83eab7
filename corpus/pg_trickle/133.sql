-- engine: pg_trickle
-- origin: grown
-- transitions: key_changed |  | truncate |  |  | to_null |  |  | to_null |  | to_null |
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, rent numeric(9, 2), big bigint CHECK (big <> -7));
INSERT INTO sites VALUES (4, 1.00, 1), (1, 2.25, 2), (2, 1.00, 1), (7, NULL, 3), (6, 2.25, 2);
-- view v1 DIFFERENTIAL
SELECT big FROM (SELECT sid, big FROM sites) AS r1 GROUP BY big;
-- step
WITH written AS (DELETE FROM sites WHERE sid = 7 RETURNING 1) INSERT INTO sites VALUES (5, 2.25, 1);
-- refresh
UPDATE sites SET sid = 9 WHERE sid = 6;
-- step
INSERT INTO sites VALUES (0, 2.25, 2);
INSERT INTO sites VALUES (8, 0.00, -1);
-- step
TRUNCATE sites;
-- step
INSERT INTO sites VALUES (2, 2.25, 2);
UPDATE sites SET big = -1;
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, -1.50, 1), (3, -1.50, 1), (4, 0.00, 1), (1, 2.25, 1);
-- step
UPDATE sites SET big = 2 WHERE big = 1;
-- step
UPDATE sites SET big = NULL WHERE sid = 1;
INSERT INTO sites VALUES (7, 0.00, 2);
-- step
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (3, -1.50, 2);
DELETE FROM sites WHERE sid = 7;
UPDATE sites SET rent = -1.50 WHERE big IS NULL;
DELETE FROM sites WHERE big IS NULL;
-- step
UPDATE sites SET big = 1 WHERE sid = 3;
-- step
BEGIN;
UPDATE sites SET big = NULL WHERE sid = 3;
-- create: v1_1 DIFFERENTIAL
SELECT big FROM (SELECT sid, big FROM sites) AS r1 GROUP BY big;
INSERT INTO sites VALUES (1, 1.00, 0);
ROLLBACK;
-- step
INSERT INTO sites VALUES (7, 0.50, NULL);
-- step
DELETE FROM sites;
INSERT INTO sites VALUES (1, -1.50, 1);
UPDATE sites SET big = NULL WHERE sid = 1;
-- step
BEGIN;
DELETE FROM sites WHERE big IS NULL;
