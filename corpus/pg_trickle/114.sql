-- engine: pg_trickle
-- origin: grown
-- transitions: key_changed | first_match | first_match | first_match | to_null | first_match | first_match |  | from_null | from_null | first_match | first_match key_changed
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.merge_join_strategy = 'nested_loop';
CREATE TABLE sites (sid int PRIMARY KEY, y int);
INSERT INTO sites VALUES (3, 1), (1, 1), (2, 3), (6, 1), (4, 1), (9, 1), (5, 1);
-- view v1 IMMEDIATE
SELECT y FROM (SELECT y FROM sites AS r1 UNION SELECT y FROM sites AS r2) AS r3;
-- step
UPDATE sites SET sid = 7 WHERE sid = 2;
DELETE FROM sites WHERE y = 3;
-- step
WITH written AS (DELETE FROM sites WHERE y = 1 RETURNING 1) INSERT INTO sites VALUES (2, 1);
INSERT INTO sites VALUES (4, 1), (3, 1), (1, 1), (-1, 1);
DELETE FROM sites WHERE sid = -1;
UPDATE sites SET y = 2 WHERE sid = 2;
-- step
INSERT INTO sites VALUES (8, 1);
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (4, 1), (3, 1), (1, 1), (8, 1);
-- step
INSERT INTO sites VALUES (5, 1);
UPDATE sites SET y = NULL WHERE sid = 5;
-- step
INSERT INTO sites VALUES (9, 1);
DELETE FROM sites WHERE y = 1;
-- step
INSERT INTO sites VALUES (4, 1), (3, 1), (1, 1), (8, 1), (9, 1);
-- step
DELETE FROM sites WHERE y = 1;
-- step
BEGIN;
UPDATE sites SET y = 2 WHERE sid = 5;
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (4, 2), (6, 2), (5, 2);
ROLLBACK TO p;
COMMIT;
-- step
BEGIN;
INSERT INTO sites VALUES (1, 3), (4, 2);
-- step
COMMIT;
UPDATE sites SET sid = 6 WHERE sid = 1;
INSERT INTO sites VALUES (7, 3);
DELETE FROM sites WHERE sid = 7;
DELETE FROM sites WHERE sid = 6;
