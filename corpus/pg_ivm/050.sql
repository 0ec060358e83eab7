-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables | several_tables | several_tables | several_tables | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null | extreme_removed first_match several_tables to_null |  | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | several_tables | several_tables |  | last_match |  | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null |  | several_tables to_null |  | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE INDEX ON items (n);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE INDEX ON stock (s);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
CREATE INDEX ON notes (w);
INSERT INTO items VALUES (1, 0, -1, 'B', 0.50, '1996-02-29'), (4, 1, -1, 'B', 1.00, '1995-01-31'), (5, -1, 1, 'a', 1.00, '1996-02-29'), (3, NULL, 1, 'b', 0.00, '1995-01-31');
INSERT INTO stock VALUES (3, 3, -1, 'ab', 2.25, FALSE), (2, 3, 2, 'ab', -1.5, TRUE), (4, 3, -1, 'a', 1.0, NULL), (6, -1, 1, 'a', 2.25, NULL), (7, -1, 1, 'ab', 2.25, TRUE);
INSERT INTO sites VALUES (2, -1, 2, 1), (5, NULL, -1, NULL), (4, 1, 2, 2), (3, 1, 2, 1);
INSERT INTO notes VALUES (2, -1, 2, 2), (5, 2, 2, 0), (4, 1, -1, NULL), (3, -1, 2, 3);
-- view v1
SELECT DISTINCT id, k, x FROM items WHERE EXISTS(SELECT 1 FROM sites WHERE k = x);
-- view v3
SELECT k, count(*) AS c1, min((CASE WHEN ok THEN s ELSE 'b' END)) AS c2 FROM stock GROUP BY k;
-- view v4
SELECT sites.sid, k, y, u, nid FROM sites LEFT JOIN notes ON sites.sid = nid;
-- view v5
SELECT DISTINCT x, f, ok FROM stock;
-- view v6
SELECT max(k) AS c1 FROM (SELECT k, n FROM items) AS r2 WHERE k <= 0;
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (5, 2, -1, 'ab', NULL, NULL);
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (8, 1, 1, 'B', -1.50, '1995-01-31');
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (7, 2, 1, 'a', NULL, '1995-01-31');
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (10, 1, 1, 'b', 2.25, FALSE);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO items VALUES (2, 2, NULL, 'B', -1.50, '1995-03-01');
INSERT INTO sites VALUES (6, 1, 2, 2);
-- step
BEGIN;
WITH written1 AS (UPDATE stock SET s = NULL WHERE id = 2 RETURNING 1), written2 AS (DELETE FROM stock WHERE id = 10 RETURNING 1), written3 AS (INSERT INTO notes VALUES (1, 1, -1, -1), (6, NULL, 1, 2) RETURNING 1), written4 AS (DELETE FROM items WHERE id = 2 RETURNING 1) DELETE FROM items WHERE id = 5;
-- step
-- skip: v3, v4, v5, v6
SAVEPOINT p;
DELETE FROM items WHERE id = 8;
-- step
-- skip: v3, v5, v6
UPDATE sites SET y = -1 WHERE sid = 2;
-- step
-- skip: v1, v4, v6
RELEASE p;
INSERT INTO stock VALUES (9, -1, 1, 'a', 2.25, NULL);
-- step
-- skip: v3, v4, v5, v6
COMMIT;
DELETE FROM items WHERE n = 0.00;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (3, NULL, 1, 'b', 0.00, '1995-01-31');
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO items VALUES (2, 0, -1, 'b', 1.00, '1995-03-01');
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (7, -1, 0, 2);
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE u = 2;
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v3, v4, v5, v6
BEGIN;
UPDATE items SET x = 1 WHERE id = 1;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v5
UPDATE sites SET y = y + 2 WHERE sid = 4;
-- step
-- skip: v3, v4, v5, v6
COMMIT;
INSERT INTO items VALUES (8, 0, -1, 'ab', -1.50, NULL);
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET x = 1 WHERE id = 3;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (9, 1, 1, 'a', 0.00, '1996-02-29');
-- step
-- skip: v1, v5, v6
UPDATE stock SET k = 2 WHERE id = 3;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE x = 1;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3, v4, v5, v6
BEGIN;
UPDATE items SET x = NULL WHERE id = 7;
-- step
-- skip: v1, v3, v4, v6
SAVEPOINT p;
UPDATE stock SET x = NULL WHERE id = 5;
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (5, -1, NULL, 'ab', NULL, NULL), (3, 0, 1, 'ab', 1.0, FALSE) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
ROLLBACK TO p;
UPDATE stock SET x = 2 WHERE id = 5;
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET x = -1 WHERE id = 5;
-- step
-- skip: v1, v4, v5
UPDATE stock SET x = -1 WHERE id = 5;
-- step
-- skip: v1, v3, v5
COMMIT;
INSERT INTO notes VALUES (8, NULL, NULL, -1);
INSERT INTO sites VALUES (8, NULL, 1, -1);
-- step
-- skip: v1, v4, v6
BEGIN;
INSERT INTO stock VALUES (5, 2, -1, 'ab', NULL, TRUE), (3, 1, 3, 'ab', NULL, FALSE) ON CONFLICT (id) DO UPDATE SET ok = excluded.ok;
-- step
-- skip: v1, v3, v5, v6
SAVEPOINT p;
INSERT INTO sites VALUES (9, 2, 3, -1), (1, 2, 2, 2);
-- step
UPDATE items SET k = k WHERE id = 7;
ROLLBACK TO p;
UPDATE notes SET sid = NULL WHERE nid = 4;
-- step
-- skip: v1, v3, v5, v6
COMMIT;
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (2, 1, 0, 'b', 0.5, FALSE);
-- step
-- skip: v4, v6
UPDATE notes SET sid = NULL WHERE nid = 5;
INSERT INTO items VALUES (2, -1, 2, 'B', 0.00, '1995-01-31');
MERGE INTO stock USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST(3 AS int), CAST('ab' AS text), CAST(NULL AS float8), CAST(FALSE AS boolean)), (0, 1, 0, 'a', 2.25, TRUE)) AS new_rows(id, k, x, s, f, ok) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f, new_rows.ok);
-- step
-- skip: v3, v4, v6
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v6
BEGIN;
INSERT INTO sites VALUES (10, -1, 1, -1);
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (10, 1, -1, -1);
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET f = 0.5 WHERE id = 0;
-- step
ROLLBACK;
-- step
-- skip: v1, v5, v6
BEGIN;
INSERT INTO items VALUES (6, 0, 0, NULL, -1.50, '1996-02-29');
-- step
-- skip: v1, v6
INSERT INTO stock VALUES (7, NULL, NULL, 'b', 0.5, TRUE);
-- step
-- refresh
ROLLBACK;
