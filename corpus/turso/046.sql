-- engine: turso
-- origin: grown
-- transitions: |  |  | rollback to_null | rollback to_null |  |  |  |  |  |  |  |  |  |  |  | key_changed | key_changed | key_changed |  |  |  |  |  | to_null
-- setup
CREATE TABLE sites (sid integer PRIMARY KEY, k int, y int, rent numeric(9, 2));
INSERT INTO sites VALUES (2, 3, 2, 1.00), (5, 3, 1, 0.00), (1, 3, 2, -1.50), (3, 3, 2, 1.00), (6, 0, -1, -1.50), (9, 3, 2, -1.50), (7, 3, NULL, 0.00);
-- view v1
SELECT y, 2 AS c1, rent FROM sites WHERE k = 3;
-- view v3
SELECT DISTINCT y, rent, 2 AS c1 FROM sites WHERE k = 3;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = 6;
-- step
DELETE FROM sites WHERE rent = 1.00;
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 9;
-- step
-- skip: v3
BEGIN;
INSERT INTO sites VALUES (3, 3, NULL, 0.00);
-- step
-- refresh
ROLLBACK;
UPDATE sites SET k = NULL WHERE rent = 0.00;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v3
INSERT INTO sites VALUES (5, 3, 2, -1.50);
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO sites VALUES (1, 3, 2, 0.00);
-- step
INSERT INTO sites VALUES (4, 3, 3, 0.00);
-- step
UPDATE sites SET k = 1 WHERE sid = 5;
-- step
UPDATE sites SET k = 2;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (5, 2, NULL, -1.50);
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v3
UPDATE sites SET sid = 3 WHERE sid = 4;
-- step
INSERT INTO sites VALUES (4, 3, 2, 10.00);
-- step
UPDATE sites SET rent = 0.50 WHERE rent = 10.00;
-- step
DELETE FROM sites WHERE k = 3;
-- step
INSERT INTO sites VALUES (4, 3, 2, 0.50);
-- step
-- skip: v3
BEGIN;
UPDATE sites SET y = 2 WHERE y = 3;
-- step
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1
COMMIT;
-- step
UPDATE sites SET k = 3, rent = NULL WHERE sid = 3;
