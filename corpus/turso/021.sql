-- engine: turso
-- origin: grown
-- transitions: several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null | several_tables | several_tables | several_tables | several_tables |  |  |  |  |  |  | first_match | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match | several_tables to_null | several_tables to_null | several_tables to_null |  | several_tables to_null | several_tables to_null | several_tables to_null |  |  | first_match |  |  | first_match | first_match | first_match | to_null |  |  |  |  | first_match | first_match | first_match | first_match | first_match | first_match | to_null | to_null | to_null
-- setup
CREATE TABLE stock (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int, z int, city text);
INSERT INTO stock VALUES (1, NULL, 'b'), (3, 1, 'B');
INSERT INTO sites VALUES (1, -1, NULL, NULL, 'ab'), (4, 2, 0, 2, 'ab'), (2, 2, 2, 2, 'a'), (1, 0, NULL, NULL, 'ab');
-- view v1
SELECT sid, k, z, coalesce(y, 1) + y AS c1 FROM sites;
-- view v2
SELECT DISTINCT r1.k, r1.s FROM stock AS r1;
-- view v3
SELECT city FROM sites AS r1 WHERE coalesce((y > 0), TRUE) UNION SELECT city FROM sites AS r2;
-- step
-- skip: v2
DELETE FROM sites WHERE city = 'ab';
-- step
-- skip: v3
UPDATE sites SET y = NULL WHERE k = 2;
-- step
-- skip: v1, v3
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (1, 1, 'b');
-- step
-- skip: v2, v3
BEGIN;
UPDATE sites SET k = 3 WHERE sid = 2;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (3, 2, 2, 2, 'a');
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (1, 1, 'b');
-- step
-- skip: v1, v3
COMMIT;
INSERT INTO stock VALUES (5, 3, NULL);
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, 3, 3, 2, 'a');
-- step
-- skip: v2, v3
DELETE FROM sites WHERE y IS NULL;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE k = 2;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (0, NULL, 2, 2, 'a');
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 0;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (2, NULL, 1, 1, 'B'), (2, 2, 1, 1, 'B');
-- step
-- skip: v2
BEGIN;
INSERT INTO sites VALUES (-1, 1, -1, NULL, 'ab');
-- step
-- skip: v2
INSERT INTO sites VALUES (NULL, 2, -1, 1, 'B'), (6, 2, NULL, NULL, 'a'), (5, 2, 3, -1, NULL), (1, 2, NULL, -1, 'B');
-- step
ROLLBACK;
UPDATE stock SET s = 'B' WHERE id = 1;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 1;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (NULL, 1, 1, 3, 'a'), (3, 1, 2, 2, 'a');
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (1, 1, 'B'), (3, 2, 'b'), (2, 3, 'b');
-- step
-- skip: v1, v3
UPDATE stock SET k = NULL WHERE id = 2;
-- step
-- skip: v3
INSERT INTO sites VALUES (2, -1, -1, NULL, 'a');
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid IS NULL;
-- step
-- skip: v2, v3
UPDATE sites SET y = y + 1 WHERE sid = 3;
-- step
-- skip: v1, v3
UPDATE stock SET s = NULL WHERE s = 'b';
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, 1, 2, NULL, 'a'), (NULL, NULL, 1, 1, 'a');
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (9, 2, 'b');
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (8, 1, 1, NULL, 'a'), (4, 2, 1, 1, 'a');
-- step
-- skip: v2
INSERT INTO sites VALUES (NULL, 2, 0, 0, 'b');
-- step
-- skip: v1, v3
UPDATE stock SET s = 'a' WHERE s = 'B';
-- step
-- skip: v2, v3
UPDATE sites SET k = 0 WHERE sid = 4;
-- step
-- skip: v2
UPDATE sites SET city = 'b' WHERE sid = 8;
INSERT INTO sites VALUES (2, 1, 3, -1, 'a');
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 2, NULL, NULL, 'ab');
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2, v3
UPDATE sites SET k = k WHERE sid = 3;
UPDATE sites SET k = NULL WHERE sid = 8;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v2
DELETE FROM sites WHERE city = 'b';
-- step
-- skip: v2
DELETE FROM sites;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, 0, 1, 2, 'a');
-- step
-- skip: v2
BEGIN;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, 1, 1, 2, 'a');
-- step
-- skip: v2
INSERT INTO sites VALUES (5, -1, 0, -1, NULL);
-- step
-- skip: v2, v3
UPDATE sites SET k = 3 WHERE k = -1;
-- step
-- skip: v1, v3
COMMIT;
-- step
-- skip: v2, v3
BEGIN;
UPDATE sites SET k = NULL WHERE sid = 5;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v3
COMMIT;
