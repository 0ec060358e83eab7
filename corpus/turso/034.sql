-- engine: turso
-- origin: grown
-- transitions: |  | first_match | first_match | first_match | first_match last_match | first_match last_match | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match | first_match last_match | first_match last_match |  | to_null | several_tables | several_tables | several_tables |  |  |  | last_match | last_match |  |  | key_changed | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match last_match | first_match | first_match | first_match key_changed | first_match key_changed
-- setup
CREATE TABLE stock (id int, k int, x int, PRIMARY KEY (id, k));
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2), big bigint, PRIMARY KEY (sid, k));
INSERT INTO stock VALUES (1, 1, NULL), (4, 0, 0);
INSERT INTO sites VALUES (2, 3, -1, 0.50, 1), (3, 3, 0, 0.50, 3), (1, 3, 0, 0.50, 2), (3, 1, 2, 0.50, 0), (3, 0, 2, 0.50, NULL), (5, 3, -1, 0.50, 2);
-- view v1
(SELECT y, 2 AS c1, rent FROM sites AS r1 UNION SELECT k, big, rent FROM sites AS r2) UNION SELECT big AS y, r3.y AS c1, rent FROM sites AS r3;
-- step
-- skip: v1
-- reconnect
DELETE FROM stock WHERE id = 1 AND k = 1;
-- step
UPDATE sites SET big = 0 WHERE sid = 5;
-- step
BEGIN;
DELETE FROM sites WHERE sid = 5 AND k = 3;
-- step
DELETE FROM sites WHERE sid BETWEEN 1 AND 3;
-- step
INSERT INTO sites VALUES (4, 2, 4, 1.00, 0), (2, 3, NULL, 1.00, 4), (4, 4, 0, 1.00, 3);
-- step
COMMIT;
DELETE FROM sites WHERE y = 4;
-- step
INSERT INTO sites VALUES (4, 2, 4, 1.00, 0);
-- step
INSERT INTO sites VALUES (7, 3, 3, NULL, 4);
-- step
-- skip: v1
INSERT INTO sites VALUES (4, 3, 4, 1.00, 0);
-- step
UPDATE sites SET big = 3 WHERE sid = 4 AND k = 2;
-- step
UPDATE sites SET y = 2 WHERE y = 4;
-- step
-- skip: v1
DELETE FROM stock WHERE k = 0;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 4 AND k = 3;
-- step
INSERT INTO sites VALUES (3, 8, 4, 1.00, 2), (1, 4, 3, 1.00, 1);
-- step
INSERT INTO sites VALUES (1, 0, 2, 1.00, 0);
-- step
INSERT INTO sites VALUES (4, 9, 0, 1.00, 3);
-- step
UPDATE sites SET rent = NULL WHERE sid = 4 AND k = 2;
-- step
-- skip: v1
INSERT INTO stock VALUES (2, -1, NULL);
-- step
DELETE FROM sites WHERE sid = 7 AND k = 3;
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 1, 3);
-- step
-- skip: v1
INSERT INTO stock VALUES (6, 3, 3);
-- step
-- fails
INSERT INTO stock VALUES (7, 3, 3), (3, 4, -1), (5, 1, 3);
INSERT INTO sites VALUES (11, 3, 3, 1.00, 2);
-- step
-- fails
INSERT INTO stock VALUES (2, 2, 0), (3, 4, 3), (2, -1, NULL);
INSERT INTO stock VALUES (4, 4, 1);
-- step
BEGIN;
UPDATE sites SET y = 0 WHERE sid = 3 AND k = 8;
-- step
COMMIT;
DELETE FROM sites WHERE sid = 3 AND k = 8;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1
INSERT INTO stock VALUES (5, 1, 3);
-- step
-- skip: v1
UPDATE sites SET sid = 7 WHERE sid = 2 AND k = 3;
-- step
DELETE FROM sites WHERE sid = 4 AND k = 9;
-- step
DELETE FROM sites WHERE k = 4;
-- step
UPDATE sites SET rent = 0.50 WHERE sid = 1;
-- step
DELETE FROM sites WHERE rent = 1.00;
-- step
DELETE FROM sites WHERE sid = 4 AND k = 2;
-- step
INSERT INTO sites VALUES (1, 2, -1, NULL, 2);
-- step
DELETE FROM sites WHERE sid = 1 AND k = 2;
-- step
INSERT INTO sites VALUES (1, 2, 2, 0.50, 0);
-- step
UPDATE sites SET big = 2 WHERE big = 0;
-- step
BEGIN;
INSERT INTO sites VALUES (5, 3, 1, 0.50, 1);
-- step
SAVEPOINT p;
INSERT INTO sites VALUES (4, 3, 2, 2.25, 2), (6, 3, -1, 0.50, 2);
