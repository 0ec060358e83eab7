-- engine: turso
-- origin: grown
-- transitions: several_tables to_null | several_tables to_null | several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null | from_null several_tables to_null |  | from_null several_tables to_null | from_null several_tables to_null | several_tables | several_tables |  |  |  | from_null | several_tables to_null | several_tables to_null | several_tables
-- setup
CREATE TABLE stock (id int, k int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, rent numeric(9, 2));
INSERT INTO stock VALUES (2, 1, FALSE), (2, 2, FALSE), (3, NULL, TRUE), (6, NULL, NULL), (4, 1, FALSE);
INSERT INTO sites VALUES (4, 3, 2, 'B', -1.50), (5, 3, 0, 'B', 2.25), (1, 3, 1, 'b', 0.50), (6, 3, -1, 'a', 10.00);
-- view v1
SELECT DISTINCT id, k, id / nullif(k, 0) AS c1 FROM stock WHERE ok IS NOT NULL;
-- view v2
SELECT y, 2 AS c1, rent, 2 AS c2 FROM sites WHERE k = 3;
-- step
UPDATE stock SET ok = NULL WHERE id = 2;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1
DELETE FROM stock WHERE k = 2;
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, 1, 2, 'a', 2.25);
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (3, 1, 2, 'a', 2.25);
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1
INSERT INTO sites VALUES (4, 3, 2, NULL, 0.50);
-- step
-- skip: v2
UPDATE stock SET ok = FALSE WHERE id = 6;
-- step
-- skip: v2
UPDATE stock SET ok = NULL WHERE id = 6;
-- step
-- skip: v2
UPDATE stock SET ok = NULL WHERE id = 6;
UPDATE stock SET ok = TRUE WHERE id = 6;
-- step
-- skip: v2
UPDATE stock SET ok = TRUE WHERE id = 6;
-- step
-- skip: v2
UPDATE stock SET ok = NULL WHERE id = 6;
-- step
-- skip: v2
UPDATE stock SET ok = FALSE WHERE id = 6;
-- step
UPDATE stock SET ok = TRUE WHERE id = 6;
UPDATE sites SET y = 1 WHERE sid = 3;
INSERT INTO sites VALUES (-1, 1, 3, 'ab', 2.25), (5, -1, NULL, 'B', -1.50), (1, 1, 2, 'a', 0.00);
DELETE FROM sites WHERE sid = -1;
DELETE FROM stock WHERE id = 2;
DELETE FROM stock WHERE k IS NULL;
-- step
-- skip: v2
INSERT INTO stock VALUES (6, NULL, TRUE);
-- step
-- skip: v2
BEGIN;
DELETE FROM stock WHERE id = 6;
-- step
-- skip: v1
UPDATE sites SET y = 2 WHERE sid = 5;
UPDATE sites SET rent = NULL WHERE sid = 1;
COMMIT;
UPDATE sites SET y = NULL WHERE y = 2;
-- step
-- skip: v1
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1
DELETE FROM sites WHERE rent IS NULL;
INSERT INTO sites VALUES (2, 3, 1, 'b', 2.25);
-- step
INSERT INTO stock VALUES (2, 0, TRUE);
-- step
-- skip: v2
UPDATE stock SET ok = FALSE WHERE id = 2;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 1, NULL);
UPDATE sites SET k = 1, y = -1 WHERE sid = 5;
INSERT INTO sites VALUES (6, 3, 2, 'B', 0.00);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 3;
INSERT INTO stock VALUES (3, 3, NULL);
UPDATE sites SET rent = NULL WHERE sid = 2;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1
DELETE FROM stock WHERE ok IS NULL;
DELETE FROM sites WHERE sid = 3;
