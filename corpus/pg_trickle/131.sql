-- engine: pg_trickle
-- origin: grown
-- transitions: first_match |  | first_match | first_match | first_match | first_match | first_match | first_match last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed rollback | first_match rollback |  |  |  | first_match | last_match to_null |  | last_match to_null | from_null last_match rollback to_null | from_null rollback to_null | from_null rollback to_null
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
INSERT INTO sites VALUES (3, 3, 1, -1, 'b', 1.00, 1), (1, 1, 1, 0, 'ab', 2.25, 2), (4, 3, 2, 0, 'ab', -1.50, -1), (6, 2, 1, NULL, 'ab', 2.25, NULL), (7, -1, 2, 3, NULL, 2.25, 3);
-- view v1 IMMEDIATE
SELECT r1.k, r1.y, r1.city FROM sites AS r1 WHERE r1.big >= ALL (SELECT r2.big FROM sites AS r2 WHERE r2.sid = r1.sid AND r2.z = r1.k);
-- step
MERGE INTO sites USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(2 AS int), CAST(0 AS int), CAST('b' AS text), CAST(-1.50 AS numeric(9, 2)), CAST(-1 AS bigint)), (9, -1, 3, 0, NULL, 2.25, NULL)) AS new_rows(sid, k, y, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET city = new_rows.city WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO sites VALUES (1, 2, 1, 3, NULL, 2.25, 0);
-- step
DELETE FROM sites WHERE sid = 6;
-- step
INSERT INTO sites VALUES (6, 2, 1, NULL, 'ab', 2.25, NULL);
-- step
INSERT INTO sites VALUES (5, -1, 1, 2, 'ab', 0.50, -1);
-- step
WITH written AS (DELETE FROM sites WHERE sid = 1 RETURNING 1) INSERT INTO sites VALUES (2, NULL, 0, 3, 'ab', 2.25, NULL);
-- step
UPDATE sites SET big = big WHERE sid = 9;
WITH written AS (DELETE FROM sites WHERE sid = 6 RETURNING 1) INSERT INTO sites VALUES (11, NULL, 3, 0, 'a', 0.50, -1);
-- step
INSERT INTO sites VALUES (6, 3, 2, NULL, NULL, NULL, -1);
-- step
DELETE FROM sites WHERE sid = 3;
-- step
INSERT INTO sites VALUES (3, -1, 2, -1, 'a', 1.00, 3);
-- step
UPDATE sites SET sid = 1 WHERE sid = 5;
DELETE FROM sites WHERE sid = 3;
-- step
UPDATE sites SET sid = 8 WHERE sid = 6;
BEGIN;
UPDATE sites SET k = 0 WHERE k = -1;
-- step
-- refresh
ROLLBACK;
-- step
DELETE FROM sites WHERE sid = 11;
-- step
DELETE FROM sites WHERE sid = 8;
-- step
UPDATE sites SET z = 1 WHERE sid = 4;
UPDATE sites SET k = 3 WHERE sid = 9;
-- step
UPDATE sites SET k = 2 WHERE sid = 9;
-- step
UPDATE sites SET k = NULL WHERE city IS NULL;
-- step
DELETE FROM sites WHERE sid = 9;
-- step
BEGIN;
UPDATE sites SET z = NULL WHERE z = 3;
UPDATE sites SET city = 'b' WHERE sid = 1;
-- step
COMMIT;
BEGIN;
UPDATE sites SET y = 2 WHERE sid = 1;
-- step
UPDATE sites SET y = 3 WHERE sid = 1;
-- step
UPDATE sites SET y = NULL WHERE sid = 1;
