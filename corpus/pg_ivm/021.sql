-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | extreme_removed last_match several_tables to_null | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed last_match several_tables |  | first_match | first_match | last_match | first_match | first_match last_match | first_match last_match | to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | extreme_removed first_match last_match | extreme_removed first_match last_match |  | to_null | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (2, 1, 0, 'ab', '1996-02-29'), (5, 1, NULL, 'B', '1995-03-01'), (3, -1, -1, 'a', '1996-02-29'), (7, 1, 1, 'a', NULL), (6, -1, 2, NULL, NULL);
INSERT INTO stock VALUES (4, 2, 1, 'b', 2.25), (1, -1, -1, 'ab', 2.25);
INSERT INTO sites VALUES (2, 3, 1), (8, 1, 1), (1, NULL, 1), (4, NULL, 1);
INSERT INTO notes VALUES (-1, 3), (1, 7), (4, NULL);
-- view v1
SELECT r1.id, r1.k, r2.id AS c1 FROM items AS r1 FULL JOIN items AS r2 ON r1.id = r2.id;
-- view v2
SELECT k, min(d) AS c1 FROM items GROUP BY k;
-- view v3
WITH w1 AS (SELECT r2.id, r2.k FROM items AS r2) SELECT r1.id, r1.k, -(r1.k) AS c1 FROM w1 AS r1;
-- view v4
SELECT x, min(f) AS c1, count(*) AS c2, id FROM stock AS r1 JOIN sites AS r2 ON x = y AND (x = 1) GROUP BY x, id;
-- view v5
SELECT r1.x, d, f, r2.x AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x WHERE EXISTS(SELECT 1 FROM notes AS r3 WHERE nid = r2.x);
-- view v6
SELECT y, sid FROM sites WHERE EXISTS(SELECT 1 FROM notes JOIN items ON sid = id WHERE sid < sites.sid);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO sites VALUES (7, 3, 1);
-- step
-- skip: v2, v4, v6
INSERT INTO items VALUES (4, -1, -1, 'a', NULL);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (3, 4);
-- step
-- fails
INSERT INTO stock VALUES (3, NULL, 1, 'a', 2.25), (2, 1, 1, 'B', 2.25), (NULL, 0, 1, 'ab', NULL);
UPDATE stock SET x = x + 1 WHERE id = 1;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (10, NULL, 1, NULL, '1995-03-01');
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET k = NULL WHERE id = 4;
-- step
-- skip: v4, v5, v6
INSERT INTO stock VALUES (4, 3, 1, 'b', 2.25), (3, NULL, 2, 'a', -1.5) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
INSERT INTO items VALUES (1, NULL, NULL, 'a', '1995-01-31');
-- step
-- skip: v2, v4, v5, v6
BEGIN;
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v2, v3, v6
INSERT INTO stock VALUES (2, NULL, -1, NULL, -1.5);
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
-- step
-- skip: v1, v2, v3
UPDATE notes SET sid = NULL WHERE nid = 3;
INSERT INTO sites VALUES (9, 1, 1);
-- step
-- skip: v1, v2, v3, v6
INSERT INTO stock VALUES (8, 2, 1, 'b', 0.5);
-- step
-- skip: v6
DELETE FROM items WHERE k IS NULL;
-- step
-- skip: v2, v4, v5, v6
DELETE FROM items WHERE x = 0;
-- step
-- skip: v2, v3, v5
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v4, v5, v6
INSERT INTO items VALUES (4, 3, 2, 'b', NULL);
-- step
-- skip: v4, v6
INSERT INTO items VALUES (9, -1, 1, NULL, '1995-01-31');
-- step
-- skip: v2, v3, v4, v6
DELETE FROM stock WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v4, v6
MERGE INTO items USING (VALUES (CAST(6 AS int), CAST(0 AS int), CAST(2 AS int), CAST(NULL AS text), CAST(NULL AS date)), (10, NULL, 1, 'b', NULL)) AS new_rows(id, k, x, s, d) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.d);
-- step
-- skip: v4, v6
DELETE FROM items WHERE d IS NULL;
-- step
-- skip: v6
INSERT INTO items VALUES (7, 1, 1, 'a', NULL), (4, 3, 2, 'b', NULL), (10, NULL, 1, 'b', NULL);
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = NULL WHERE f = 2.25;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (8, 3, 1, NULL, '1996-02-29'), (6, 1, 1, 'b', '1995-03-01'), (1, 2, 2, 'b', '1995-03-01');
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (5, 1, 1, 'B', NULL);
-- step
-- skip: v4, v6
INSERT INTO items VALUES (13, 1, 1, 'ab', '1995-01-31');
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET y = 2 WHERE sid = 8;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET x = 1 WHERE id = 1;
-- step
-- skip: v4, v6
DELETE FROM items WHERE x = 1;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (9, -1, 1, NULL, '1995-01-31'), (7, 1, 1, 'a', NULL), (10, NULL, 1, 'b', NULL), (8, 3, 1, NULL, '1996-02-29'), (6, 1, 1, 'b', '1995-03-01'), (1, 2, 1, 'b', '1995-03-01'), (13, 1, 1, 'ab', '1995-01-31');
-- step
-- skip: v1, v2, v3, v6
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET x = NULL WHERE id BETWEEN 6 AND 8;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE items SET x = 2 WHERE x IS NULL;
