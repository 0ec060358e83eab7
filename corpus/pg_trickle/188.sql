-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: several_tables |  | from_null several_tables | from_null several_tables |  |  | first_match rollback several_tables to_null |  | from_null | first_match |  |  |  |  | key_changed | to_null | key_changed rollback several_tables | to_null | to_null | from_null several_tables | to_null | several_tables | several_tables to_null |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO stock VALUES (2, 2, -1.5, TRUE), (3, 0, NULL, TRUE), (1, 2, 1.0, TRUE), (5, NULL, 1.0, TRUE), (4, 0, NULL, TRUE), (9, 1, -1.5, TRUE);
INSERT INTO sites VALUES (2, 1, -1), (1, NULL, 1), (3, NULL, 0);
-- view v1 AUTO
SELECT sid, k, y, k AS c1 FROM sites;
-- view v2 AUTO
SELECT id, f FROM stock AS r1 WHERE ok IN (SELECT ok FROM stock AS r2);
-- step
INSERT INTO stock VALUES (8, 0, 0.5, TRUE), (6, NULL, -1.5, TRUE), (0, 2, 1.0, NULL);
INSERT INTO sites VALUES (5, -1, 2);
-- step
-- skip: v2
INSERT INTO sites VALUES (7, -1, 1);
-- step
INSERT INTO stock VALUES (12, -1, -1.5, TRUE);
UPDATE sites SET k = 1 WHERE sid = 3;
-- step
UPDATE stock SET f = 0.5, k = 3 WHERE id BETWEEN 0 AND 4;
INSERT INTO sites VALUES (-1, -1, 1);
DELETE FROM sites WHERE sid = 7;
INSERT INTO sites VALUES (7, -1, 0);
-- step
-- skip: v2
INSERT INTO sites VALUES (6, 2, 2);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 8;
INSERT INTO stock VALUES (8, 1, 0.5, TRUE);
INSERT INTO stock VALUES (13, 1, -1.5, TRUE);
-- step
UPDATE stock SET ok = FALSE WHERE id BETWEEN 1 AND 3;
BEGIN;
UPDATE stock SET k = 1 WHERE k = -1;
UPDATE sites SET y = NULL WHERE sid = 5;
ROLLBACK;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, NULL, 2);
INSERT INTO sites VALUES (9, 1, 2);
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2
UPDATE sites SET k = 1 WHERE sid = 1;
-- step
-- skip: v1
DELETE FROM stock WHERE ok = FALSE;
UPDATE stock SET ok = FALSE WHERE id = 9;
UPDATE stock SET ok = FALSE WHERE id = 9;
UPDATE stock SET ok = TRUE WHERE id = 9;
UPDATE stock SET ok = TRUE WHERE id = 9;
-- step
-- skip: v2
UPDATE sites SET k = 0 WHERE sid = 2;
DELETE FROM sites WHERE sid = 2;
-- step
VACUUM FULL stock;
UPDATE stock SET f = 2.25 WHERE id = 13;
ANALYZE stock;
-- step
-- skip: v2
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v2
INSERT INTO sites VALUES (5, -1, 2), (-1, -1, 1), (7, -1, 0);
-- step
-- skip: v2
UPDATE sites SET sid = 2 WHERE sid = 4;
-- step
-- skip: v1
UPDATE stock SET ok = NULL WHERE ok = TRUE;
-- step
BEGIN;
UPDATE sites SET k = 0 WHERE sid = 3;
ROLLBACK;
UPDATE stock SET id = 11 WHERE id = 13;
-- step
-- skip: v2
UPDATE sites SET y = NULL WHERE y = 0;
-- step
-- skip: v2
UPDATE sites SET y = 2 WHERE sid = -1;
UPDATE sites SET y = NULL WHERE y = 2;
-- step
-- skip: v2
UPDATE sites SET y = 1 WHERE sid = 7;
DELETE FROM stock WHERE id = 9;
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v2
UPDATE sites SET k = NULL WHERE sid = 5;
-- step
-- skip: v2
BEGIN;
INSERT INTO stock VALUES (6, 2, 2.25, NULL);
-- create: v1_2 AUTO
SELECT sid, k, y, k AS c1 FROM sites;
DELETE FROM sites WHERE sid = 9;
COMMIT;
-- step
-- skip: v2
INSERT INTO sites VALUES (4, 0, 1);
UPDATE sites SET y = 2 WHERE y = 1;
UPDATE stock SET f = NULL WHERE id = 4;
-- step
-- skip: v2
UPDATE sites SET k = 2 WHERE k = -1;
