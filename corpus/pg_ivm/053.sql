-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  |  | first_match |  |  | from_null | from_null | from_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  | from_null | from_null | from_null | first_match from_null last_match | first_match from_null | first_match from_null | from_null several_tables | to_null | to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables |  | several_tables | several_tables | several_tables | several_tables | several_tables | key_changed several_tables to_null | first_match from_null key_changed several_tables to_null | first_match from_null | first_match from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE INDEX ON items (s);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE INDEX ON stock (f);
CREATE TABLE sites (sid int PRIMARY KEY, k int, rent numeric(9, 2), big bigint);
CREATE INDEX ON sites (big);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text);
CREATE INDEX ON notes (tag);
INSERT INTO items VALUES (2, 2, -1, 'ab'), (4, NULL, 2, 'a');
INSERT INTO stock VALUES (4, -1, 3, ' ', 2.25, TRUE), (1, -1, NULL, NULL, 2.25, TRUE), (3, 0, NULL, '$1', 1.0, NULL), (6, -1, 3, 'é', 1.0, TRUE), (2, -1, 3, 'a', 0.5, FALSE);
INSERT INTO sites VALUES (1, 1, -1.50, -1), (2, 2, 0.00, -1), (6, 1, 2.25, NULL), (4, 2, 2.25, -1);
-- view v1
SELECT id, ok FROM stock WHERE f > CAST(0.5 AS float8);
-- view v3
SELECT DISTINCT s FROM stock AS r1 JOIN sites AS r2 ON r1.k = big;
-- view v5
SELECT DISTINCT id, s FROM stock WHERE k > (-1);
-- step
-- skip: v1
INSERT INTO stock VALUES (8, 1, 3, NULL, 0.5, TRUE), (7, -1, 3, NULL, 0.5, NULL), (9, NULL, 3, NULL, 0.5, NULL);
-- step
-- skip: v1, v3, v5
INSERT INTO items VALUES (1, 1, -1, 'a'), (5, 1, 1, 'b'), (3, 1, 1, NULL);
-- step
-- skip: v3, v5
INSERT INTO items VALUES (7, 1, 3, '{a}'), (9, 1, 1, 'a'), (-1, 1, 1, 'b'), (8, 1, 2, 'a"b');
-- step
-- skip: v1, v3, v5
UPDATE sites SET big = 2 WHERE sid = 1;
UPDATE sites SET big = 1 WHERE sid = 2;
-- step
-- skip: v1, v3, v5
UPDATE stock SET f = 2.25 WHERE id = 4;
-- step
-- skip: v1, v3, v5
UPDATE stock SET f = 1.0 WHERE id = 4;
-- step
-- skip: v3, v5
INSERT INTO stock VALUES (12, NULL, 3, 'ab', 1.0, NULL);
-- step
-- skip: v1, v3, v5
INSERT INTO stock VALUES (13, -1, 3, 'a', 0.5, FALSE);
-- step
-- skip: v3, v5
UPDATE stock SET s = 'a' WHERE id = 7;
-- step
-- skip: v1, v3, v5
INSERT INTO items VALUES (10, -1, 2, '{a}'), (12, -1, 2, NULL), (13, -1, 2, 'b'), (11, -1, 0, 'b');
-- step
-- skip: v3, v5
INSERT INTO stock VALUES (10, NULL, NULL, '', 1.0, FALSE);
-- step
-- skip: v1, v5
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v3
INSERT INTO stock VALUES (15, NULL, 3, 'a"b', 0.5, NULL), (14, 2, 3, 'a', 1.5, NULL);
-- step
-- skip: v1, v5
BEGIN;
UPDATE stock SET s = 'B' WHERE id BETWEEN 4 AND 6;
-- step
SAVEPOINT p;
-- fails
INSERT INTO sites VALUES (3, -1, 2.25, NULL), (5, NULL, 0.50, -1), (4, 2, 2.25, -1);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v3, v5
UPDATE stock SET ok = FALSE WHERE id = 3;
-- step
-- skip: v3
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v3
UPDATE stock SET f = 1.5 WHERE id = 9;
-- step
-- skip: v3, v5
DELETE FROM sites WHERE sid = 2;
INSERT INTO stock VALUES (3, NULL, 1, 'a', 1.5, NULL);
-- step
-- skip: v3, v5
INSERT INTO stock VALUES (5, NULL, NULL, 'ab', 2.25, NULL);
-- step
-- skip: v5
UPDATE stock SET s = 'a' WHERE k = -1;
-- step
-- skip: v3
ALTER TABLE stock ADD COLUMN spare int DEFAULT 1;
WITH written1 AS (UPDATE stock SET s = '{a}' WHERE id = 8 RETURNING 1), written2 AS (UPDATE stock SET f = 1.0 WHERE id = 1 RETURNING 1), written3 AS (DELETE FROM items WHERE id BETWEEN 8 AND 9 RETURNING 1) UPDATE items SET k = -1 WHERE id BETWEEN -1 AND 5;
ALTER TABLE stock DROP COLUMN spare;
-- step
-- skip: v3, v5
UPDATE stock SET k = NULL WHERE id = 1;
-- step
-- skip: v1
UPDATE stock SET s = 'a' WHERE id BETWEEN 12 AND 14;
-- step
UPDATE stock SET ok = TRUE WHERE id = 7;
WITH written1 AS (UPDATE stock SET x = NULL WHERE id = 13 RETURNING 1), written2 AS (UPDATE sites SET k = -1 WHERE big = -1 RETURNING 1), written3 AS (DELETE FROM stock WHERE id = 1 RETURNING 1) INSERT INTO sites VALUES (6, 2, 10.00, 1);
-- step
-- skip: v1, v3
UPDATE stock SET k = 0 WHERE k = -1;
-- step
-- skip: v1, v3, v5
UPDATE stock SET k = 1 WHERE k = 0;
-- step
-- skip: v3
INSERT INTO sites VALUES (2, 3, 10.00, 2);
DELETE FROM stock WHERE id = 14;
-- step
-- skip: v1, v3, v5
UPDATE stock SET ok = NULL WHERE id = 15;
-- step
-- skip: v1, v5
UPDATE stock SET x = 1 WHERE id = 8;
-- step
-- skip: v3, v5
INSERT INTO stock VALUES (11, NULL, NULL, '%', 1.0, TRUE);
-- step
-- skip: v1, v3, v5
UPDATE items SET x = 3 WHERE id = 5;
-- step
-- skip: v3, v5
UPDATE items SET s = 'a', x = -1 WHERE id = 11;
-- step
-- skip: v1, v3, v5
INSERT INTO sites VALUES (8, 0, 10.00, NULL);
-- step
-- skip: v3, v5
INSERT INTO notes VALUES (1, 2, 2, NULL);
-- step
-- skip: v5
DELETE FROM notes WHERE nid = 1;
UPDATE stock SET id = 1 WHERE id = 11;
-- step
-- skip: v1, v3, v5
UPDATE items SET s = NULL WHERE id = 1;
UPDATE stock SET k = NULL WHERE id = 9;
-- step
-- skip: v1
UPDATE stock SET k = 1 WHERE id = 9;
-- step
-- skip: v5
UPDATE stock SET k = 3 WHERE id = 9;
