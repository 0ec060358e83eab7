-- engine: turso
-- origin: grown
-- transitions: last_match |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  |  |  |  | several_tables | first_match several_tables | first_match several_tables | first_match several_tables | from_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | several_tables | several_tables | to_null |  | first_match |  |  |  |  | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  | first_match last_match | first_match last_match |  | first_match | first_match | to_null | first_match from_null last_match several_tables | first_match from_null last_match several_tables | from_null several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, s text);
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2), big bigint);
INSERT INTO items VALUES (4, 2, 'b', 0.50), (2, -1, 'a', 3.25), (1, -1, 'a', 3.25);
INSERT INTO stock VALUES (1, -1, 'B'), (1, -1, NULL), (2, 2, 'B'), (2, 2, NULL), (NULL, 2, 'ab'), (6, 0, 'B');
INSERT INTO sites VALUES (2, 3, 2, 0.50, 2), (5, 3, 4, 3.25, 2), (1, 3, 0, 3.25, 2), (2, 3, 2, 0.50, 2);
-- view v2
SELECT sid, y, 2 AS c1, rent FROM sites WHERE k = 3 AND rent > 2.25;
-- view v3
SELECT DISTINCT r1.id, r1.k FROM stock AS r1 WHERE greatest(r1.s, 'b') = 'B' AND r1.id <= 2 UNION SELECT r2.id, r2.k FROM stock AS r2;
-- step
-- skip: v3
DELETE FROM sites WHERE sid BETWEEN 2 AND 5;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, NULL, 'b');
-- step
-- skip: v2, v3
BEGIN;
DELETE FROM items WHERE id BETWEEN 1 AND 4;
-- step
-- skip: v3
SAVEPOINT p;
UPDATE sites SET y = -1 WHERE sid = 1;
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v3
INSERT INTO sites VALUES (3, 3, -1, 3.25, 2);
-- step
-- skip: v2
RELEASE p;
INSERT INTO sites VALUES (2, 2, NULL, 1.25, 2);
COMMIT;
-- step
-- skip: v2
INSERT INTO sites VALUES (3, -1, 0, 2.25, 2);
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v3
DELETE FROM sites WHERE k = 3;
-- step
-- skip: v3
INSERT INTO sites VALUES (3, 3, -1, 3.25, 2);
-- step
-- skip: v2
DELETE FROM stock WHERE id IS NULL;
-- step
-- skip: v3
INSERT INTO sites VALUES (NULL, 3, 2, 3.25, 1);
-- step
-- skip: v2
UPDATE stock SET s = NULL WHERE s IS NULL;
UPDATE stock SET k = k + 1 WHERE id = 2;
-- step
-- skip: v3
DELETE FROM sites WHERE y = 0;
INSERT INTO sites VALUES (7, 1, 3, 10.00, NULL), (6, 1, 1, -1.50, NULL), (7, 3, 2, 3.25, 1);
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, NULL, -1, -1.50, 2);
INSERT INTO items VALUES (2, 2, 'B', -1.50);
-- step
-- skip: v3
UPDATE sites SET k = 1 WHERE y = -1;
-- step
-- skip: v3
DELETE FROM sites WHERE sid IS NULL;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (3, 1, NULL, 3.25);
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2
INSERT INTO stock VALUES (NULL, -1, NULL), (1, -1, 'B'), (1, -1, NULL);
-- step
-- skip: v2
UPDATE stock SET id = id + 1 WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v3
UPDATE sites SET k = k + -1 WHERE sid = 2;
UPDATE sites SET rent = 1.25 WHERE sid = 7;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (4, 1, NULL, 1.00);
-- step
-- skip: v2
UPDATE stock SET k = 2 WHERE s = 'B';
-- step
-- skip: v2
INSERT INTO stock VALUES (3, -1, 'B');
-- step
-- skip: v2
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v3
INSERT INTO sites VALUES (8, 3, 3, 3.25, 2);
-- step
-- skip: v2
UPDATE stock SET s = NULL, k = 3 WHERE k = 2;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 3;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, 3, 2, 2.25, 0), (2, 0, NULL, 1.00, NULL);
-- step
-- skip: v2
INSERT INTO sites VALUES (8, 3, 3, NULL, 2);
-- step
-- skip: v2, v3
UPDATE sites SET k = 2 WHERE sid = 2;
-- step
-- skip: v3
INSERT INTO sites VALUES (11, 3, 0, 3.25, -1);
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, 3, 5, 1.00, 1);
-- step
-- skip: v2, v3
INSERT INTO items VALUES (5, 2, 'B', 1.00);
-- step
-- skip: v3
UPDATE sites SET rent = 1.25 WHERE sid = 6;
UPDATE sites SET rent = 3.25 WHERE sid = 6;
UPDATE sites SET rent = NULL WHERE sid = 6;
UPDATE sites SET k = k + 1 WHERE sid = 11;
-- step
-- skip: v3
INSERT INTO sites VALUES (10, 3, 3, 3.25, 2);
-- step
-- skip: v3
DELETE FROM sites WHERE y = 3;
-- step
-- skip: v3
INSERT INTO sites VALUES (7, 1, 3, 1.25, NULL), (10, 3, 3, 3.25, 2);
-- step
BEGIN;
UPDATE sites SET rent = NULL WHERE sid = 6;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (6, 2, NULL, 1.25), (2, 1, 'B', NULL), (5, 2, 'B', 1.00);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v2
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v2
INSERT INTO stock VALUES (NULL, -1, NULL), (3, -1, 'B');
-- step
-- skip: v2, v3
UPDATE sites SET y = NULL, sid = 4 WHERE sid = 7;
-- step
-- skip: v2
UPDATE stock SET id = 1;
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3
INSERT INTO sites VALUES (5, 3, NULL, 3.25, 0);
-- step
-- skip: v3
-- reconnect
UPDATE items SET s = 'a' WHERE id = 4;
