-- engine: turso
-- origin: grown
-- transitions: from_null |  | to_null |  | several_tables | several_tables | several_tables | several_tables |  | last_match several_tables | last_match several_tables |  | first_match from_null several_tables | first_match from_null several_tables | first_match last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | from_null | first_match from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7));
CREATE TABLE sites (sid int, k int, y int NOT NULL CHECK (y <> -7), z int UNIQUE, rent numeric(9, 2));
INSERT INTO stock VALUES (1, 1), (2, 3), (6, 0), (4, 1);
INSERT INTO sites VALUES (4, 3, 1, 1, 2.25), (4, NULL, 1, NULL, NULL), (1, 2, 0, 2, -1.50), (0, 3, 0, 7, NULL), (7, 1, 1, 4, 0.50), (NULL, 3, 1, 8, 1.00), (3, 2, 0, -1, -1.00);
-- view v1
SELECT DISTINCT y, rent FROM sites WHERE k = 3;
-- view v2
(SELECT y FROM sites AS r1 UNION SELECT y FROM sites AS r3 WHERE rent < 0.00) UNION SELECT k AS y FROM stock AS r2;
-- step
-- skip: v2
UPDATE stock SET k = k WHERE id = 6;
UPDATE sites SET rent = -1.00 WHERE z = 7;
-- step
-- skip: v2
UPDATE sites SET y = 1 WHERE sid = 3;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v2
UPDATE sites SET k = NULL WHERE sid IS NULL;
-- step
-- skip: v1
BEGIN;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1
COMMIT;
INSERT INTO sites VALUES (4, NULL, 0, 3, -1.50);
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1), (0, 3), (7, 1);
-- step
INSERT INTO sites VALUES (8, 1, 0, 1, 0.00);
INSERT INTO sites VALUES (3, 3, 0, 10, 1.00), (5, 3, 0, 6, -1.00);
-- step
-- skip: v1
INSERT INTO stock VALUES (10, 0);
INSERT INTO sites VALUES (5, 3, 0, 3, -1.00);
-- step
-- skip: v2
INSERT INTO sites VALUES (11, NULL, 0, 11, NULL);
UPDATE sites SET k = k + 1 WHERE sid = 1;
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (13, 3, 0, 13, 1.00);
DELETE FROM stock WHERE k = 1;
DELETE FROM stock WHERE id = 0;
-- step
-- skip: v2
COMMIT;
UPDATE sites SET y = 1 WHERE y = 0;
-- step
-- skip: v2
UPDATE sites SET k = k + -1 WHERE sid IS NULL;
BEGIN;
DELETE FROM sites WHERE z = -1;
INSERT INTO sites VALUES (NULL, 3, 1, 12, -1.00);
-- step
-- skip: v2
COMMIT;
DELETE FROM sites WHERE z = 10;
INSERT INTO sites VALUES (3, 3, 1, 10, 1.00);
BEGIN;
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2
DELETE FROM sites WHERE z = 12;
UPDATE sites SET y = 0, k = 1 WHERE sid = 11;
COMMIT;
-- step
-- skip: v2
UPDATE stock SET k = 1 WHERE k = 0;
DELETE FROM sites WHERE sid = 13;
UPDATE sites SET k = k + 1;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 11;
-- step
DELETE FROM stock WHERE id = 10;
INSERT INTO sites VALUES (5, NULL, 1, 9, -1.00);
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 1);
-- step
-- skip: v2
INSERT INTO sites VALUES (1, 3, 1, 5, 0.00);
-- step
INSERT INTO sites VALUES (9, 2, 1, -1, -1.00);
INSERT INTO stock VALUES (5, 1);
UPDATE sites SET y = 0 WHERE sid = 1;
-- step
-- skip: v2
UPDATE sites SET k = 3 WHERE sid = 5;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 9;
UPDATE sites SET y = 0 WHERE sid = 0;
INSERT INTO sites VALUES (1, 1, 1, NULL, -1.00);
INSERT INTO stock VALUES (4, 0);
INSERT INTO stock VALUES (3, 0);
UPDATE sites SET k = 3 WHERE sid = 7;
-- step
-- skip: v2
UPDATE sites SET k = NULL WHERE sid = 7;
-- step
-- skip: v2
UPDATE sites SET k = 3 WHERE sid = 7;
