-- engine: pg_ivm
-- origin: grown
-- transitions: first_match from_null | several_tables | several_tables | several_tables | last_match | first_match last_match | first_match last_match |  |  |  | first_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | last_match truncate | last_match truncate |  |  | several_tables | several_tables |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match | last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match several_tables | first_match several_tables | last_match | to_null | to_null | to_null | first_match last_match | first_match last_match |  | first_match last_match | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, w int, tag text, body text);
INSERT INTO items VALUES (3, NULL, -1, 'b', '1995-01-31'), (5, 1, NULL, 'b', '1995-01-31'), (6, 1, 2, 'b', '1995-03-01');
INSERT INTO stock VALUES (4, -1, -1, 'ab', FALSE), (5, 1, 2, 'ab', FALSE), (2, 1, 2, 'b', FALSE), (1, 0, 2, 'b', NULL), (3, 1, 2, 'B', NULL);
INSERT INTO sites VALUES (4, 1, 2, 2);
INSERT INTO notes VALUES (1, 2, 'B', 'b'), (2, NULL, 'ab', 'B');
-- view v1
SELECT DISTINCT k, s <> 'a' AS c1 FROM (SELECT k, s FROM items) AS r1;
-- view v2
SELECT id, ok, s FROM stock;
-- view v3
SELECT r1.k, r1.s FROM items AS r1 JOIN (stock AS r2 JOIN notes AS r3 ON r2.x = r3.w) ON r1.id = r2.id;
-- view v4
SELECT DISTINCT r1.k, s <> 'a' AS c1, z, body FROM items AS r1 CROSS JOIN sites AS r2 JOIN notes AS r3 ON y = w;
-- step
-- skip: v2
MERGE INTO items USING (VALUES (CAST(5 AS int), CAST(1 AS int), CAST(2 AS int), CAST('b' AS text), CAST('1995-01-31' AS date)), (2, 0, NULL, 'B', NULL)) AS new_rows(id, k, x, s, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.d);
-- step
-- skip: v3
BEGIN;
INSERT INTO items VALUES (-1, NULL, 2, 'b', NULL);
INSERT INTO items VALUES (8, 1, 1, NULL, '1995-01-31');
-- step
-- skip: v1, v2, v4
UPDATE stock SET k = 0 WHERE k = 1;
-- step
-- skip: v1, v2, v3
COMMIT;
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2
DELETE FROM items WHERE s = 'b';
-- step
-- skip: v2
INSERT INTO items VALUES (3, NULL, -1, 'b', '1995-01-31'), (5, 1, 2, 'b', '1995-01-31'), (6, 1, 2, 'b', '1995-03-01'), (-1, NULL, 2, 'b', NULL);
-- step
-- skip: v2, v3
DELETE FROM items WHERE x = 2;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (5, 1, 2, 'b', '1995-01-31'), (6, 1, 2, 'b', '1995-03-01'), (-1, NULL, 2, 'b', NULL);
-- step
-- skip: v2, v3
MERGE INTO items USING (VALUES (CAST(-1 AS int), CAST(NULL AS int), CAST(2 AS int), CAST('ab' AS text), CAST(NULL AS date)), (9, 2, 2, NULL, '1995-03-01')) AS new_rows(id, k, x, s, d) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.d);
-- step
-- skip: v1, v4
UPDATE items SET x = x + -1 WHERE id = 9;
INSERT INTO stock VALUES (8, 1, 2, 'ab', TRUE);
-- step
-- skip: v1, v4
UPDATE stock SET id = 6 WHERE id = 3;
-- step
-- skip: v2
DELETE FROM sites WHERE z = 2;
-- step
-- skip: v1, v4
DELETE FROM stock WHERE k = 0;
-- step
-- skip: v1, v4
TRUNCATE stock;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (4, 2, 0, NULL, '1995-01-31');
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v2, v3
UPDATE items SET x = x + 1 WHERE id = 3;
UPDATE notes SET body = 'ab' WHERE nid = 2;
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v3, v4
DELETE FROM items WHERE x = 1;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (5, -1, 2, 'b', '1995-03-01');
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (9, 3, 2, 'a', '1995-01-31');
-- step
-- skip: v2, v3, v4
UPDATE items SET k = k WHERE id = 4;
DELETE FROM items WHERE s = 'b';
-- step
-- skip: v2, v3, v4
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (4, 1, 1, 3);
INSERT INTO notes VALUES (5, 1, 'b', NULL);
-- step
-- skip: v2
INSERT INTO items VALUES (3, 0, NULL, 'B', '1996-02-29');
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (1, 1, 'a', NULL);
INSERT INTO items VALUES (7, 3, 1, NULL, '1995-01-31');
-- step
-- skip: v1
INSERT INTO stock VALUES (7, 3, 1, 'B', FALSE);
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (3, NULL, 1, 'ab', FALSE);
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 7;
-- step
WITH written AS (DELETE FROM items WHERE id = 9 RETURNING 1) UPDATE notes SET w = -1 WHERE nid = 1;
-- step
-- skip: v1, v3
WITH written AS (DELETE FROM sites WHERE k = 1 RETURNING 1) UPDATE items SET x = 2 WHERE id = 7;
-- step
-- skip: v2, v3, v4
UPDATE items SET k = k + 1 WHERE k = 3;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (1, -1, 0, 'b', '1996-02-29');
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (2, 1, -1, 'ab', FALSE);
-- step
-- skip: v2, v3, v4
WITH written AS (DELETE FROM items WHERE id = 4 RETURNING 1) INSERT INTO items VALUES (8, 0, 3, 'a', '1995-01-31');
-- step
INSERT INTO stock VALUES (1, 1, -1, 'ab', TRUE);
-- step
-- skip: v1, v2, v4
INSERT INTO notes VALUES (7, -1, 'a', 'ab');
-- step
-- skip: v1, v2, v4
DELETE FROM notes WHERE body IS NULL;
-- step
-- skip: v3, v4
UPDATE items SET x = x WHERE id = 1;
-- step
-- skip: v2
UPDATE items SET k = 1 WHERE k = -1;
-- step
-- skip: v2, v3, v4
UPDATE items SET s = NULL WHERE id = 8;
-- step
-- skip: v3, v4
DELETE FROM items WHERE k = 0;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (3, 0, NULL, 'B', '1996-02-29'), (8, 0, 3, NULL, '1995-01-31');
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (6, 2, 1, 'a', '1995-01-31');
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (3, 0, 1, 'ab', FALSE);
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (9, 2, 1, NULL, '1996-02-29');
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (2, 1, -1, 3);
-- step
-- skip: v1, v2
INSERT INTO notes VALUES (3, -1, 'b', 'B');
