-- engine: turso
-- origin: grown
-- transitions: | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match last_match several_tables | last_match to_null | first_match | first_match | first_match last_match | first_match last_match | first_match from_null last_match several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null |  |  |  | last_match | several_tables | several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match key_changed last_match several_tables | first_match from_null key_changed last_match several_tables | from_null several_tables | from_null several_tables |  | first_match to_null
-- setup
CREATE TABLE stock (id integer PRIMARY KEY, k int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text, rent numeric(9, 2));
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, u int);
INSERT INTO stock VALUES (3, 2);
INSERT INTO sites VALUES (2, 1, 1, 'ab', 0.50), (4, 2, 2, 'ab', 1.00), (6, 1, 1, 'B', 10.00), (3, NULL, -1, 'ab', 2.25), (7, 1, 1, 'ab', 10.00), (9, 1, 1, 'b', 2.25);
INSERT INTO notes VALUES (3, 1, 1), (4, 1, 1);
-- view v2
(SELECT r1.y FROM sites AS r1 UNION SELECT DISTINCT r2.k AS y FROM stock AS r2 WHERE r2.k IS NOT NULL) UNION SELECT r3.sid FROM notes AS r3;
-- view v3
SELECT DISTINCT r1.sid, r1.k, r1.rent, upper(CAST(r1.k AS text)) AS c1, r1.k IS NOT NULL AS c2 FROM sites AS r1;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (4, 2);
-- step
-- skip: v2
DELETE FROM sites WHERE y = 1;
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 1, 1, 'ab', 0.50), (6, 1, 1, 'B', 10.00), (7, 1, 1, 'ab', 10.00), (9, 1, 1, 'b', 2.25);
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 9;
-- step
-- skip: v2
INSERT INTO notes VALUES (5, 2, 3);
INSERT INTO stock VALUES (5, 2);
BEGIN;
DELETE FROM notes WHERE u = 3;
COMMIT;
INSERT INTO sites VALUES (8, 1, 1, 'a', 0.50);
-- step
-- skip: v3
UPDATE notes SET sid = NULL WHERE u = 1;
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v3
INSERT INTO stock VALUES (3, 1);
-- step
-- skip: v3
UPDATE sites SET y = 0 WHERE y = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (7, 1, NULL, 'ab', 10.00), (1, 1, 2, 'a', 0.50), (5, 1, 1, 'b', 0.00), (0, 1, 2, 'b', 0.00);
-- step
-- skip: v2
UPDATE sites SET rent = rent WHERE sid = 8;
UPDATE sites SET rent = NULL WHERE sid = 4;
-- step
-- skip: v2
INSERT INTO sites VALUES (10, NULL, NULL, 'ab', -1.50);
-- step
-- skip: v2, v3
UPDATE notes SET sid = 1 WHERE nid = 4;
-- step
-- skip: v2
UPDATE sites SET rent = 2.25 WHERE k = 1;
-- step
DELETE FROM sites WHERE sid = 4;
-- step
INSERT INTO sites VALUES (4, 2, 0, 'ab', NULL);
-- step
UPDATE sites SET y = 1 WHERE sid = 11;
DELETE FROM sites WHERE sid BETWEEN 0 AND 4;
-- step
-- skip: v2
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (2, NULL, 1);
-- step
-- skip: v2
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v3
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (4, 1, 1);
-- step
-- skip: v2
UPDATE notes SET sid = 2 WHERE nid = 4;
-- step
DELETE FROM notes WHERE nid = 4;
INSERT INTO notes VALUES (1, 1, 2);
UPDATE stock SET id = 2 WHERE id = 3;
UPDATE notes SET sid = -1 WHERE nid = 2;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (6, 1, 1);
-- step
-- skip: v3
INSERT INTO stock VALUES (-1, NULL), (3, NULL), (6, NULL);
INSERT INTO notes VALUES (0, 0, 1), (4, 0, 1), (5, 0, 1);
-- step
-- fails
DELETE FROM v2;
UPDATE sites SET k = 3 WHERE sid = 8;
-- step
-- skip: v2
INSERT INTO notes VALUES (-1, 2, 0);
UPDATE sites SET rent = NULL WHERE sid BETWEEN 7 AND 8;
