-- engine: turso
-- origin: grown
-- transitions: key_changed to_null | key_changed to_null |  | first_match last_match | first_match last_match |  | key_changed several_tables | key_changed several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | last_match to_null | last_match to_null | key_changed last_match | first_match | first_match last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | to_null | last_match several_tables | last_match several_tables | last_match several_tables |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match | first_match last_match | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | several_tables | several_tables | several_tables | several_tables | last_match several_tables to_null | last_match several_tables to_null |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO stock VALUES (2, 0, 1.0), (5, 0, 1.0), (1, 0, 2.25), (4, 0, 1.0);
INSERT INTO sites VALUES (3, 1, 0), (1, 2, 1), (5, 3, 0), (4, 3, 0);
-- view v1
SELECT y FROM sites AS r1 UNION SELECT k AS y FROM stock AS r2;
-- step
UPDATE stock SET k = NULL WHERE id = 2;
-- step
UPDATE stock SET id = 3 WHERE id = 4;
UPDATE stock SET k = 2 WHERE id = 5;
-- step
-- skip: v1
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v1
DELETE FROM sites WHERE y = 0;
-- step
-- skip: v1
INSERT INTO sites VALUES (5, 3, 0), (4, 3, 0);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 3;
-- step
UPDATE sites SET sid = 3 WHERE sid = 1;
INSERT INTO sites VALUES (6, -1, -1);
-- step
DELETE FROM stock WHERE k IS NULL;
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (8, 0, 2);
-- step
-- skip: v1
INSERT INTO stock VALUES (4, 0, -1.5);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1
COMMIT;
UPDATE sites SET k = -1 WHERE sid = 5;
UPDATE sites SET k = 2 WHERE sid = 5;
UPDATE sites SET k = 3 WHERE sid = 5;
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 5;
-- step
UPDATE stock SET k = 3 WHERE id = 5;
-- step
UPDATE stock SET k = 0 WHERE id = 5;
-- step
-- skip: v1
UPDATE stock SET k = 0 WHERE id = 5;
UPDATE stock SET k = -1 WHERE id = 5;
-- step
-- skip: v1
UPDATE stock SET k = 2 WHERE id = 5;
-- step
UPDATE stock SET k = 0 WHERE id = 5;
-- step
UPDATE stock SET k = NULL WHERE id = 5;
-- step
UPDATE stock SET k = 2 WHERE id = 5;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1, 1.0);
-- step
UPDATE sites SET k = NULL WHERE sid = 3;
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v1
UPDATE stock SET id = 7 WHERE id = 1;
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1
BEGIN;
INSERT INTO sites VALUES (1, 0, 2);
-- step
COMMIT;
DELETE FROM sites;
-- step
-- reconnect
INSERT INTO stock VALUES (2, NULL, -1.5);
-- step
INSERT INTO stock VALUES (3, 3, NULL);
-- step
-- skip: v1
INSERT INTO sites VALUES (2, -1, 0);
-- step
INSERT INTO stock VALUES (1, 0, -1.5);
-- step
INSERT INTO stock VALUES (4, 1, -1.5);
-- step
UPDATE stock SET k = NULL WHERE id = 3;
-- step
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 2;
-- step
INSERT INTO stock VALUES (9, 1, 2.25);
-- step
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO sites VALUES (2, 2, -1);
-- step
-- skip: v1
INSERT INTO stock VALUES (3, -1, -1.5);
-- step
INSERT INTO sites VALUES (1, 2, -1);
UPDATE stock SET k = -1 WHERE id = 9;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v1
DELETE FROM sites WHERE k = 2;
-- step
-- skip: v1
INSERT INTO sites VALUES (2, 2, -1), (1, 2, -1);
-- step
UPDATE sites SET k = 3 WHERE sid = 2;
DELETE FROM sites WHERE k = 3;
INSERT INTO sites VALUES (2, 3, -1);
INSERT INTO stock VALUES (8, -1, -1.5), (4, 3, NULL);
-- step
UPDATE stock SET k = -1;
-- step
-- skip: v1
UPDATE sites SET k = NULL WHERE k = 2;
-- step
-- skip: v1
INSERT INTO sites VALUES (6, 3, -1);
BEGIN;
INSERT INTO stock VALUES (5, -1, 1.0);
-- step
-- skip: v1
INSERT INTO sites VALUES (3, 2, -1);
DELETE FROM sites WHERE sid = 2;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1
COMMIT;
INSERT INTO stock VALUES (10, -1, 1.0);
-- step
-- skip: v1
INSERT INTO sites VALUES (5, 0, -1);
-- step
UPDATE sites SET k = NULL WHERE k = 0;
INSERT INTO stock VALUES (2, 1, 0.5);
-- step
-- skip: v1
DELETE FROM sites;
-- step
BEGIN;
INSERT INTO stock VALUES (11, NULL, 1.0);
