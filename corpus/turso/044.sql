-- engine: turso
-- origin: grown
-- transitions: | to_null | to_null | to_null | to_null | to_null | to_null | rollback to_null | rollback |  |  |  |  |  |  |  |  |  |  |  |  |  |  |
-- setup
CREATE TABLE sites (sid int, z int, rent numeric(9, 2), big bigint);
INSERT INTO sites VALUES (1, 1, 1.00, 2), (3, 1, 2.25, 1), (-1, 2, 0.00, 0), (-1, 2, 0.00, 0);
-- view v1
SELECT sid, z FROM sites WHERE big IS NOT NULL;
-- step
INSERT INTO sites VALUES (6, 3, NULL, 1);
-- step
UPDATE sites SET z = NULL WHERE sid = 6;
-- step
INSERT INTO sites VALUES (9, 2, -1.50, 2);
-- step
DELETE FROM sites WHERE sid = 1;
-- step
BEGIN;
INSERT INTO sites VALUES (-1, 2, 0.00, 0);
-- step
SAVEPOINT p;
INSERT INTO sites VALUES (9, 2, -1.50, 2);
-- step
-- refresh
RELEASE p;
UPDATE sites SET big = NULL WHERE sid = -1;
-- step
COMMIT;
BEGIN;
UPDATE sites SET sid = 2 WHERE sid = 9;
-- step
UPDATE sites SET big = big WHERE sid = 2;
-- refresh
ROLLBACK;
-- step
INSERT INTO sites VALUES (10, NULL, NULL, 2);
-- step
DELETE FROM sites WHERE sid = 10;
-- step
INSERT INTO sites VALUES (2, 2, -1.50, 1);
-- step
UPDATE sites SET big = big WHERE sid = 9;
INSERT INTO sites VALUES (2, 1, 1.00, 3);
-- step
DELETE FROM sites WHERE sid = -1;
DELETE FROM sites WHERE big = 1;
-- step
DELETE FROM sites WHERE sid = 9;
-- step
INSERT INTO sites VALUES (2, 2, 0.50, NULL);
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO sites VALUES (2, 2, 0.50, NULL), (1, 2, 2.25, NULL), (4, -1, 0.50, NULL), (4, 0, NULL, NULL);
INSERT INTO sites VALUES (NULL, 0, 0.00, 1);
-- step
DELETE FROM sites WHERE sid = 2;
DELETE FROM sites WHERE sid = 4;
UPDATE sites SET z = -1 WHERE sid IS NULL;
-- step
BEGIN;
INSERT INTO sites VALUES (NULL, 2, 1.00, -1);
-- step
COMMIT;
-- reconnect
INSERT INTO sites VALUES (2, 0, 2.25, 2);
-- step
DELETE FROM sites WHERE sid = 2;
-- step
DELETE FROM sites WHERE sid IS NULL;
-- step
DELETE FROM sites WHERE big IS NULL;
INSERT INTO sites VALUES (4, 2, 0.50, 1), (2, 0, 0.00, NULL), (2, 2, -1.50, 0);
-- step
INSERT INTO sites VALUES (6, 2, 0.00, 2);
