-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match to_null |  | several_tables | several_tables | several_tables to_null | several_tables to_null | several_tables to_null | first_match several_tables |  | last_match several_tables to_null | last_match several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  | last_match several_tables | last_match several_tables |  | last_match | last_match | to_null | last_match | last_match | first_match several_tables | first_match several_tables | last_match |  |  | first_match | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | several_tables | first_match | several_tables to_null | several_tables to_null | several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | last_match |  | several_tables | several_tables | several_tables | several_tables |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (4, NULL, 2, 'ab', 0.00, '1996-02-29'), (4, 2, NULL, 'ab', -1.50, NULL), (NULL, NULL, 0, 'b', 0.50, NULL), (3, 2, 1, 'b', 0.50, NULL), (2, NULL, 2, 'b', 10.00, '1995-01-31'), (4, 2, NULL, 'ab', -1.50, NULL);
INSERT INTO stock VALUES (3, 1, 2, '$1', 1.0, FALSE), (3, 2, 2, 'null', 1.0, FALSE), (NULL, 1, 0, 'a', 0.5, TRUE), (5, 1, 2, 'ab', NULL, FALSE), (NULL, 3, 2, 'ab', 0.5, TRUE);
INSERT INTO sites VALUES (NULL, 1, 3, -1.50), (NULL, 2, 3, 9.00), (3, 0, 3, -1.50), (NULL, 1, 3, -1.50);
INSERT INTO notes VALUES (1, NULL, NULL, 3), (4, NULL, 2, 1);
-- view v1
SELECT id, x, f FROM stock AS r1;
-- view v2
SELECT stock.id, stock.k, items.x FROM stock JOIN items ON stock.x = items.x;
-- view v3
WITH w1 AS (SELECT items.s, items.n, items.d FROM items WHERE items.k IS NOT NULL) SELECT w1.s, w1.n, w1.d FROM w1;
-- view v4
SELECT notes.nid, sites.sid AS r2_sid, notes.sid, notes.u, sites.k FROM notes JOIN sites ON notes.w = sites.y WHERE sites.rent < 10.00;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (1, 2, 2, '$1', 1.00, '1996-02-29'), (0, 2, NULL, 'a', 10.00, NULL), (5, 2, 0, 'B', 0.00, '1996-02-29');
-- step
-- skip: v4
DELETE FROM stock WHERE f IS NULL;
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (5, -1, NULL, 1);
INSERT INTO sites VALUES (7, 3, 1, 1.00);
-- step
-- skip: v1, v2, v3
BEGIN;
DELETE FROM notes WHERE u IS NULL;
-- step
-- skip: v2, v3, v4
COMMIT;
UPDATE stock SET f = 2.25, s = NULL WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 2, 2, '$1', 1.00, '1996-02-29');
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 0;
-- step
-- skip: v3
-- refresh
INSERT INTO stock VALUES (NULL, 1, 0, 'a', 0.5, TRUE);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (NULL, 3, 2, 'ab', 0.5, TRUE);
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (NULL, NULL, 0, 'ab', 10.00, '1995-03-01');
-- step
-- skip: v1, v2, v4
UPDATE items SET k = NULL WHERE id = 1;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (6, 1, 3, NULL);
INSERT INTO notes VALUES (2, NULL, 2, 3);
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v2, v3
UPDATE notes SET w = NULL WHERE w = 3;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (NULL, 1, 2, 'B', -1.50, NULL);
-- step
-- skip: v1, v3, v4
BEGIN;
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v3
UPDATE notes SET u = 1, w = 3 WHERE nid = 4;
-- step
-- skip: v1, v4
COPY items FROM STDIN (FORMAT csv);
-- copy: ,-1,0,"b",2.25,1996-02-29
-- step
-- skip: v3, v4
COMMIT;
UPDATE stock SET k = -1 WHERE x = 0;
-- step
-- skip: v2, v3, v4
UPDATE stock SET f = -1.5 WHERE id = 3;
-- step
-- skip: v3, v4
UPDATE stock SET f = 1.0 WHERE f = 0.5;
-- step
-- skip: v1, v4
DELETE FROM items WHERE x = 2;
-- step
-- skip: v2, v3, v4
-- refresh
INSERT INTO stock VALUES (-1, 1, 2, 'a"b', NULL, TRUE);
-- step
-- skip: v2, v3
DELETE FROM stock WHERE id BETWEEN -1 AND 3;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (5, 0, NULL, NULL, 1.0, NULL);
-- step
-- skip: v3
DELETE FROM stock WHERE id IS NULL;
-- step
-- skip: v1, v2
UPDATE items SET k = NULL WHERE n = -1.50;
-- step
-- skip: v1, v2, v3
UPDATE sites SET k = 2 WHERE sid IS NULL;
-- step
-- skip: v1, v2
DELETE FROM sites WHERE sid IS NULL;
-- step
-- skip: v2, v3, v4
INSERT INTO stock VALUES (NULL, 3, -1, 'ab', 2.25, TRUE);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (5, 2, -1, 'null', 0.00, '1995-01-31');
-- step
-- fails
INSERT INTO items VALUES (11, NULL, -1, 'B', 10.00, '1996-02-29'), (3, 2, 3, 'a', NULL, '1995-03-01'), ('oops', NULL, -1, NULL, -1.50, '1995-03-01');
DELETE FROM stock WHERE x = -1;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 3, NULL, 'ab', 0.5, NULL);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (2, 2, 2, 'ab', NULL, NULL);
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (5, 1, -1, 1);
-- step
WITH written1 AS (UPDATE sites SET k = 1 WHERE sid = 7 RETURNING 1), written2 AS (INSERT INTO stock VALUES (NULL, 0, 1, 'B', 0.5, TRUE) RETURNING 1), written3 AS (UPDATE items SET s = 'NULL' WHERE id = 6 RETURNING 1), written4 AS (DELETE FROM notes WHERE nid = 5 RETURNING 1) DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v2, v4
UPDATE items SET k = -1 WHERE id IS NULL;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (4, 2, -1, 'null', 2.25, '1995-03-01');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (4, 2, -1, 'B', 0.5, FALSE);
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (6, NULL, 2, NULL);
DELETE FROM stock WHERE x IS NULL;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 2, 0, NULL, NULL, FALSE);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (0, -1, 1, 'ab', 10.00, '1995-01-31'), (1, 2, 0, 'a', 0.50, '1995-01-31'), (7, 2, 1, ' ', NULL, '1995-01-31'), (8, 2, 1, 'a', 0.00, '1995-01-31');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (NULL, -1, 0, NULL, NULL, TRUE), (NULL, -1, 0, 'NULL', 0.5, FALSE), (NULL, -1, NULL, 'null', -1.5, TRUE);
-- step
-- skip: v1, v2, v4
UPDATE items SET d = NULL WHERE id IS NULL;
-- step
-- skip: v1, v2
INSERT INTO sites VALUES (4, 2, 2, 1.00);
-- step
-- skip: v1, v3
INSERT INTO notes VALUES (3, 2, -1, 2);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (4, 2, -1, 'B', 0.5, FALSE);
-- step
-- skip: v1, v2, v3
-- repair: v4
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v4
UPDATE items SET n = 2.25 WHERE id = 1;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (2, 0, 1, 'b', 1.0, NULL);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (9, 2, 1, 'b', 2.25, NULL);
-- step
-- skip: v1, v4
-- refresh
INSERT INTO items VALUES (10, 2, 1, 'a"b', 0.00, NULL);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (NULL, 1, 1, 'ab', 0.5, TRUE);
-- step
-- fails
INSERT INTO notes VALUES (7, 3, 2, 1), (1, -1, 1, 1), (6, NULL, 2, NULL);
