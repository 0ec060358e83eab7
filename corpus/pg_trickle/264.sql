-- engine: pg_trickle
-- origin: grown
-- transitions: from_null | to_null | from_null |  |  |  |  | to_null |  |  | to_null |
-- setup
SET pg_trickle.template_cache_max_entries = '1';
CREATE TABLE sites (rent numeric(9, 2));
INSERT INTO sites VALUES (NULL), (1.00), (1.00), (10.00), (0.00), (10.00);
-- view v1 DIFFERENTIAL
SELECT rent FROM sites GROUP BY rent;
-- step
UPDATE sites SET rent = 2.25 WHERE rent IS NULL;
-- step
UPDATE sites SET rent = NULL WHERE rent = 0.00;
WITH written AS (DELETE FROM sites WHERE rent = 10.00 RETURNING 1) INSERT INTO sites VALUES (10.00);
-- step
INSERT INTO sites VALUES (NULL);
INSERT INTO sites VALUES (1.00);
BEGIN;
UPDATE sites SET rent = rent WHERE rent = 10.00;
INSERT INTO sites VALUES (2.25);
COMMIT;
BEGIN;
UPDATE sites SET rent = 0.00 WHERE rent IS NULL;
INSERT INTO sites VALUES (0.50);
COMMIT;
-- step
INSERT INTO sites VALUES (NULL);
UPDATE sites SET rent = rent WHERE rent = 2.25;
INSERT INTO sites VALUES (0.00);
-- step
INSERT INTO sites VALUES (2.25), (2.25), (2.25);
DELETE FROM sites WHERE rent = 2.25;
-- step
INSERT INTO sites VALUES (1.00);
UPDATE sites SET rent = -1.50 WHERE rent = 0.00;
-- step
UPDATE sites SET rent = 1.00 WHERE rent = 10.00;
-- step
UPDATE sites SET rent = 10.00 WHERE rent = -1.50;
UPDATE sites SET rent = NULL WHERE rent = 10.00;
INSERT INTO sites VALUES (-1.50);
UPDATE sites SET rent = 0.00 WHERE rent = 1.00;
UPDATE sites SET rent = NULL WHERE rent = 0.00;
UPDATE sites SET rent = NULL WHERE rent IS NULL;
-- step
DELETE FROM sites WHERE rent IS NULL;
-- step
INSERT INTO sites VALUES (-1.50), (0.50);
UPDATE sites SET rent = 10.00 WHERE rent = -1.50;
-- step
UPDATE sites SET rent = NULL WHERE rent = 0.50;
-- step
DELETE FROM sites WHERE rent = 10.00;
