-- engine: pg_ivm
-- origin: grown
-- transitions: last_match | last_match | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  | several_tables | several_tables | several_tables |  | last_match several_tables to_null | last_match several_tables to_null | first_match last_match several_tables to_null | first_match several_tables |  |  | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  | several_tables | several_tables | first_match | last_match several_tables | last_match several_tables | last_match several_tables | first_match | first_match from_null several_tables | first_match from_null several_tables | last_match several_tables | last_match several_tables | first_match last_match | first_match last_match | first_match last_match several_tables | several_tables |  |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | several_tables to_null | several_tables to_null | several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match |  |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int NOT NULL CHECK (id <> -7), k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, z int NOT NULL CHECK (z <> -7), big bigint, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (1, 2, 2, 'null', 0.00, '1996-02-29'), (1, -1, -1, 'null', -1.50, '1995-01-31'), (2, NULL, NULL, 'a"b', 1.00, '1995-01-31'), (NULL, 2, 2, 'a', 0.50, '1995-03-01'), (1, -1, -1, 'null', -1.50, '1995-01-31');
INSERT INTO stock VALUES (4, -1, 2, 'o''k', NULL), (3, 3, -1, '', -1.5), (5, NULL, 0, ' ', NULL);
INSERT INTO sites VALUES (3, 0, -1, 2), (3, 1, 0, 2), (4, 1, 1, 2);
INSERT INTO notes VALUES (2, -1, 1, -1, 'B', NULL), (1, 1, -1, -1, ' ', '$1'), (4, 2, 2, -1, 'B', '$1'), (1, 1, 1, 3, 'a', 'b'), (5, 2, 2, -1, ' ', NULL);
-- view v1
SELECT DISTINCT sid FROM notes;
-- view v2
SELECT r1.id, r1.k, r1.s, r1.d, r2.n FROM items AS r1 JOIN items AS r2 ON r1.s = r2.s;
-- view v4
SELECT DISTINCT id, k, x FROM stock;
-- view v5
WITH w1 AS (SELECT items.id, items.k, items.s, items.n, 0 AS c1, sites.z FROM items JOIN sites ON items.x = sites.big) SELECT w1.id, w1.k, w1.s, w1.n, w1.c1, w1.z FROM w1;
-- view v6
SELECT k, x, s, CAST(k AS text) AS c1 FROM stock WHERE x <= 1;
-- step
-- skip: v4, v5, v6
BEGIN;
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (4, 2, 2, -1, 'B', '$1');
COMMIT;
-- step
-- skip: v1, v4, v5, v6
UPDATE notes SET nid = NULL WHERE nid = 2;
INSERT INTO items VALUES (5, 1, NULL, 'B', 2.25, '1996-02-29');
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (1, 6, 0, -1);
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (4, 0, -1, 'a', 10.00, NULL);
-- step
-- skip: v1, v4, v5, v6
UPDATE items SET k = -1 WHERE k = 1;
-- step
-- skip: v2, v5
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v1, v4, v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (10, 2, 2, 'B', NULL, '1996-02-29');
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (NULL, 1, NULL, -1, 'ab', '$1');
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET k = NULL WHERE id = 4;
-- step
-- skip: v1, v4, v6
UPDATE items SET d = '1995-01-31' WHERE id = 10;
-- step
-- skip: v2, v4, v5, v6
UPDATE notes SET w = NULL, tag = 'b' WHERE nid = 5;
INSERT INTO notes VALUES (7, NULL, 2, 0, '$1', '$1');
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (-1, 0, 0, 'B', 0.5);
-- step
-- skip: v1, v2, v5, v6
BEGIN;
UPDATE stock SET s = s WHERE id BETWEEN -1 AND 5;
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (4, 0, 1, -1, '%', 'o''k'), (NULL, 0, 2, 0, '', 'a '), ('oops', 0, 1, 2, 'NULL', 'b');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v2, v4, v5
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v2, v5
UPDATE stock SET k = -1, id = 7 WHERE id BETWEEN 4 AND 5;
-- step
-- skip: v1, v2, v5, v6
UPDATE notes SET nid = -1 WHERE nid = 4;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE notes SET nid = NULL WHERE nid = -1;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM notes WHERE nid IS NULL;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (6, 3, 2, 1), (7, 4, 3, 1);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO items VALUES (5, -1, NULL, 'B', 2.25, '1996-02-29');
-- step
-- skip: v2, v4, v6
INSERT INTO sites VALUES (5, 5, 1, 2);
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (5, 0, 2, '%', NULL, NULL);
-- step
-- skip: v2, v4, v5, v6
-- refresh
INSERT INTO notes VALUES (5, 1, -1, 2, 'o''k', ' ');
-- step
-- skip: v1, v4, v6
BEGIN;
INSERT INTO items VALUES (7, -1, 2, 'a', 0.50, '1996-02-29');
-- step
-- skip: v2, v5
SAVEPOINT p;
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v1, v2, v4, v5
RELEASE p;
INSERT INTO stock VALUES (7, -1, 0, ' ', NULL);
-- step
-- skip: v5
COMMIT;
DELETE FROM stock WHERE s = ' ';
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (2, NULL, NULL, 'a', 0.5);
-- step
-- skip: v1, v4, v5, v6
UPDATE stock SET k = k + 2 WHERE id = 2;
-- step
-- skip: v1, v2, v4, v6
UPDATE sites SET big = 2 WHERE sid = 7 AND k = 4;
-- step
-- skip: v1, v2, v4, v6
UPDATE notes SET w = -1 WHERE nid BETWEEN 5 AND 7;
-- step
-- skip: v1, v2, v5, v6
UPDATE notes SET nid = 1 WHERE nid = 5;
-- step
-- skip: v1, v2, v6
DELETE FROM stock WHERE s = 'o''k';
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v5, v6
WITH written AS (DELETE FROM notes WHERE body = ' ' RETURNING 1) INSERT INTO notes VALUES (3, NULL, 2, -1, 'B', 'a');
-- step
-- skip: v2, v4, v6
UPDATE notes SET sid = 2 WHERE sid IS NULL;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO stock VALUES (1, -1, NULL, 'é', 2.25), (1, -1, 3, NULL, 1.0);
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v4, v5, v6
UPDATE notes SET tag = ' ' WHERE nid = 3;
-- step
-- skip: v1, v2, v5
BEGIN;
INSERT INTO stock VALUES (1, -1, 0, 'b', 0.5);
-- step
-- skip: v1, v5
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v2, v4, v6
COMMIT;
INSERT INTO sites VALUES (1, 9, 0, -1);
-- step
-- skip: v1, v2, v5, v6
UPDATE notes SET nid = 2 WHERE nid BETWEEN 3 AND 7;
-- step
-- skip: v1, v2, v4, v5
UPDATE notes SET w = w WHERE nid = 2;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO notes VALUES (1, 2, 2, 2, '{a}', '$1');
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v2, v4, v6
UPDATE notes SET sid = 3 WHERE nid = 1;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (4, -1, 0, 'NULL', 2.25);
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (1, 1, 1, NULL, '%', NULL);
-- step
-- skip: v2, v4, v5, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v6
UPDATE items SET s = ' ' WHERE id = 7;
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (13, 1, 2, 'a', 10.00, NULL), (12, -1, 2, 'é', 10.00, '1995-01-31'), (8, 1, 2, 'a', 0.00, '1996-02-29'), (11, 2, 1, NULL, 0.00, '1995-01-31');
-- step
-- skip: v1, v4, v5, v6
UPDATE items SET d = '1995-01-31' WHERE id = 5;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (11, 11, 0, 2);
-- step
-- skip: v1, v4, v5, v6
UPDATE items SET d = '1996-02-29' WHERE id = 13;
-- step
-- skip: v1, v5, v6
UPDATE items SET d = NULL WHERE k = -1;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (15, NULL, 2, 'null', -1.50, '1996-02-29');
-- step
-- skip: v1, v2, v5
UPDATE stock SET id = 1, x = 2 WHERE x = 0;
-- step
-- skip: v1, v4, v6
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (3, NULL, 1, NULL, 'a', '$1');
-- step
-- skip: v4, v5
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (4, NULL, NULL, 0, 'a', 'a"b'), (1, 0, 1, 0, 'a ', NULL);
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = 1 WHERE id = 1;
-- step
-- skip: v2, v5
DELETE FROM stock WHERE id = 1;
