-- engine: turso
-- origin: grown
-- transitions: from_null | from_null | from_null |  |  | from_null rollback | from_null rollback | to_null |  | key_changed to_null | to_null | to_null | to_null |  |  |  | from_null | from_null | from_null |  | from_null | from_null | from_null
-- setup
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2), PRIMARY KEY (sid, k));
INSERT INTO sites VALUES (3, 3, 2, 10.00), (2, 3, NULL, NULL), (5, 3, NULL, 2.25), (4, 3, 0, NULL), (1, 3, NULL, 10.00), (5, 2, NULL, 10.00);
-- view v1
SELECT y, rent, 2 AS c1, 2 AS c2, CAST(rent AS text) AS c3 FROM sites AS r1 WHERE k = 3;
-- step
INSERT INTO sites VALUES (6, 3, 2, 2.25);
-- step
UPDATE sites SET y = 2 WHERE y IS NULL;
-- step
INSERT INTO sites VALUES (9, 3, NULL, 1.00);
-- step
INSERT INTO sites VALUES (11, 3, 2, -1.50), (2, 1, 0, -1.50), (5, 6, NULL, -1.50);
-- step
UPDATE sites SET y = y + 2 WHERE sid = 5 AND k = 3;
-- step
BEGIN;
UPDATE sites SET y = 0 WHERE rent = -1.50;
-- step
-- refresh
ROLLBACK;
-- step
UPDATE sites SET y = NULL WHERE sid = 5;
-- step
INSERT INTO sites VALUES (10, 3, -1, 1.00), (7, 2, -1, NULL), (11, 8, -1, 0.50);
-- step
UPDATE sites SET sid = 12 WHERE sid = 2 AND k = 3;
UPDATE sites SET y = NULL WHERE sid = 6 AND k = 3;
-- step
UPDATE sites SET rent = NULL WHERE sid = 1 AND k = 3;
-- step
UPDATE sites SET y = -1 WHERE sid = 1 AND k = 3;
-- step
DELETE FROM sites WHERE rent = 2.25;
-- step
DELETE FROM sites WHERE sid = 11 AND k = 3;
-- step
INSERT INTO sites VALUES (2, 3, NULL, 2.25);
-- step
INSERT INTO sites VALUES (2, 3, NULL, 2.25), (10, 14, NULL, 2.25) ON CONFLICT (sid, k) DO UPDATE SET y = excluded.y;
DELETE FROM sites WHERE rent IS NULL;
-- step
UPDATE sites SET y = y WHERE y = 2;
UPDATE sites SET y = -1 WHERE sid = 2;
-- step
INSERT INTO sites VALUES (12, 3, 0, 0.00);
-- step
DELETE FROM sites WHERE sid BETWEEN 2 AND 5;
-- step
DELETE FROM sites WHERE sid = 9;
-- step
BEGIN;
INSERT INTO sites VALUES (10, 14, NULL, 0.00), (2, 3, NULL, 2.25) ON CONFLICT (sid, k) DO UPDATE SET rent = excluded.rent;
-- step
SAVEPOINT p;
UPDATE sites SET y = 3 WHERE sid = 2 AND k = 3;
-- step
INSERT INTO sites VALUES (6, 3, NULL, -1.50);
