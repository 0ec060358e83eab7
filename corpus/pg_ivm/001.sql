-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match |  |  |  |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match from_null last_match several_tables | first_match several_tables | first_match several_tables |  | last_match | first_match last_match | first_match last_match | first_match last_match | several_tables | several_tables | last_match truncate | last_match truncate | first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (2, 2, 2, 'a', -1.50, '1995-01-31'), (1, 2, -1, 'ab', 0.50, '1996-02-29'), (4, 2, 3, '', 0.50, '1996-02-29'), (6, 2, 4, NULL, 1.00, NULL);
INSERT INTO stock VALUES (1, 3, NULL, 'b', NULL, FALSE), (5, 1, -1, 'é', NULL, TRUE);
INSERT INTO sites VALUES (1, 2, NULL, ''), (5, NULL, 0, '{a}'), (4, 1, 4, 'é'), (3, 2, 0, 'b');
INSERT INTO notes VALUES (3, 0, NULL), (4, 0, 2), (1, 6, 0), (6, 0, 2), (2, 1, 0);
-- view v1
SELECT ok FROM (SELECT ok FROM stock WHERE s > 'a') AS r1;
-- view v2
SELECT k, x, count(*) AS c1 FROM stock GROUP BY k, x;
-- view v3
SELECT id, k, d FROM items AS r1 WHERE EXISTS(SELECT 1 FROM (SELECT k FROM items AS r2) AS r3 WHERE k = r1.k);
-- view v4
SELECT sid, id, r1.k, z, r2.k AS c1 FROM sites AS r1 RIGHT JOIN items AS r2 ON r1.k = r2.k;
-- step
-- skip: v4
INSERT INTO stock VALUES (2, 2, 3, 'ab', 2.25, FALSE);
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (9, 2, 2);
-- step
-- skip: v1, v2, v3
UPDATE sites SET k = 1 WHERE sid = 3;
-- step
-- skip: v4
DELETE FROM stock WHERE ok = TRUE;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (5, 1, -1, 'é', NULL, TRUE);
-- step
-- skip: v1, v2, v3
UPDATE stock SET s = 'é' WHERE id = 6;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET z = 1 WHERE sid BETWEEN 4 AND 5;
-- step
-- skip: v1, v2, v3, v4
UPDATE notes SET sid = NULL WHERE sid = 0;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v2
WITH written1 AS (INSERT INTO notes VALUES (8, 2, 0), (10, NULL, NULL) RETURNING 1), written2 AS (UPDATE notes SET sid = 2 WHERE nid = 6 RETURNING 1), written3 AS (DELETE FROM sites WHERE sid BETWEEN 1 AND 3 RETURNING 1) INSERT INTO items VALUES (5, 1, 1, 'a', 1.00, '1996-02-29'), (7, 2, 1, 'é', 0.00, '1995-03-01');
-- step
-- skip: v1, v2
UPDATE items SET k = k + 1 WHERE id = 7;
-- step
-- skip: v1, v2
INSERT INTO items VALUES (9, 0, 1, 'null', 1.00, '1995-01-31');
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (1, 0, -1, '{a}');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (4, 2, 1, 'a"b', NULL, FALSE), (3, NULL, 1, 'a', NULL, TRUE), (1, 3, 1, 'a', 1.0, FALSE);
-- step
-- skip: v1, v2
DELETE FROM items WHERE id BETWEEN 2 AND 4;
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1
INSERT INTO items VALUES (6, 2, 4, NULL, 1.00, '1995-01-31');
-- step
-- skip: v3, v4
-- refresh
INSERT INTO stock VALUES (8, 2, 2, 'b', 2.25, FALSE);
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v1, v2, v3, v4
INSERT INTO notes VALUES (7, 2, 2);
-- step
-- skip: v2
BEGIN;
TRUNCATE items;
-- step
-- drop: v4
ROLLBACK;
-- step
-- skip: v1, v3, v4
BEGIN;
INSERT INTO notes VALUES (2, 2, 0), (11, 1, -1) ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
