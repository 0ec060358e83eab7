-- engine: pg_ivm
-- origin: grown
-- transitions: | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | first_match | first_match | first_match | first_match | first_match last_match | first_match last_match | last_match to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | from_null last_match several_tables to_null | first_match | first_match | last_match | last_match | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null rollback several_tables | first_match rollback several_tables | first_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match rollback several_tables to_null | first_match rollback several_tables to_null | first_match rollback several_tables to_null | first_match rollback several_tables to_null | first_match key_changed last_match | first_match key_changed last_match | first_match key_changed last_match |  | first_match rollback several_tables | first_match rollback several_tables | first_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null |  |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE INDEX ON items (s);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (1, -1, 2, 'a', 0.00), (5, 0, -1, 'b', NULL), (4, NULL, 2, 'a', -1.50), (7, NULL, 2, 'ab', NULL), (6, 1, 1, 'a', 10.00), (9, 1, 2, 'B', 0.50);
INSERT INTO stock VALUES (5, 2, 2);
INSERT INTO sites VALUES (1, 2), (3, 2);
INSERT INTO notes VALUES (3, -1, 2, 2, 'B', 'B'), (1, 3, 2, 2, NULL, 'b'), (2, -1, NULL, 1, NULL, 'B');
-- view v1
SELECT r1.x % 2 AS x, CAST(r1.id AS text) AS c1 FROM items AS r1;
-- view v2
SELECT DISTINCT r1.x % 2 AS x, r1.id FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE r2.id = r1.id);
-- view v3
WITH w1 AS (SELECT id FROM items WHERE (id + k) = x) SELECT DISTINCT id FROM w1;
-- view v4
SELECT r1.nid, r1.body, r2.nid AS c1, r4.u, r1.u AS c2, r3.k, r2.w, r3.sid, r2.sid AS c3, r4.sid AS c4 FROM notes AS r1 LEFT JOIN (notes AS r2 RIGHT JOIN sites AS r3 ON r2.w = r3.sid) ON r1.u = r3.k RIGHT JOIN notes AS r4 ON r2.sid = r4.sid;
-- view v5
SELECT DISTINCT items.x % 2 AS x, CAST(n AS text) AS c1 FROM items;
-- view v6
WITH w1 AS (SELECT items.x % 2 AS x FROM items WHERE n IS NOT NULL) SELECT x FROM w1;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (2, 1, -1, NULL, 0.50);
-- step
-- skip: v1, v3, v4, v5, v6
BEGIN;
UPDATE stock SET k = NULL WHERE id = 5;
-- step
-- skip: v3
SAVEPOINT p;
DELETE FROM items;
-- step
-- skip: v2, v3, v4, v5, v6
RELEASE p;
INSERT INTO stock VALUES (5, 2, 2), (3, 0, 1) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v1, v2, v3, v5, v6
COMMIT;
-- step
-- skip: v3, v4
BEGIN;
INSERT INTO items VALUES (3, 2, 2, 'a', 1.00);
-- step
-- skip: v2, v3, v4
SAVEPOINT p;
INSERT INTO items VALUES (2, -1, 3, 'a', -1.50);
-- step
-- skip: v2, v4, v5
INSERT INTO items VALUES (4, -1, 3, 'a', -1.50);
-- step
-- refresh
ROLLBACK TO p;
UPDATE items SET n = -1.50 WHERE id = 4;
-- step
-- skip: v3, v4
COMMIT;
DELETE FROM items WHERE id = 3;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (3, 2, 2, 'a', 1.00);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE notes SET w = NULL WHERE u IS NULL;
-- step
-- skip: v1, v2, v3, v5, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (1, NULL, 3, 'a', 2.25);
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO stock VALUES (1, NULL, -1);
-- step
-- skip: v4
DELETE FROM items WHERE k IS NULL;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (1, NULL, 3, 'a', 2.25);
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
INSERT INTO notes VALUES (-1, -1, NULL, 1, 'ab', 'ab');
-- step
-- skip: v3, v4
DELETE FROM items WHERE s = 'a';
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO sites VALUES (6, 2);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO notes VALUES (4, -1, 2, -1, 'b', 'b');
-- step
ROLLBACK;
-- step
-- skip: v2, v4, v5
INSERT INTO items VALUES (2, 0, 2, 'B', 1.00);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO sites VALUES (5, NULL);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET k = 1 WHERE sid = 1;
INSERT INTO notes VALUES (5, -1, NULL, 1, 'ab', 'B');
-- step
-- skip: v2, v3, v5, v6
INSERT INTO notes VALUES (4, NULL, -1, 5, 'ab', 'b'), (7, -1, -1, 1, NULL, 'ab'), (6, -1, -1, 2, 'ab', 'ab');
-- step
-- skip: v1, v2, v3
INSERT INTO notes VALUES (10, 2, 1, NULL, 'b', 'B'), (8, -1, 3, 1, NULL, 'B'), (9, -1, 1, 6, NULL, 'a');
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (6, 1);
-- step
-- skip: v1, v2, v3, v4
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(1 AS int)), (7, NULL)) AS new_rows(sid, k) ON sites.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k);
UPDATE items SET n = NULL WHERE id = 3;
-- step
-- skip: v2, v3, v4
UPDATE items SET n = -1.50 WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET n = NULL WHERE id = 3;
-- step
-- skip: v1, v2, v3, v5, v6
DELETE FROM sites WHERE sid BETWEEN 5 AND 6;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET sid = sid WHERE u = 3;
-- step
-- skip: v3, v4
INSERT INTO items VALUES (5, 3, 0, 'a', 0.50);
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (4, 2, NULL, 'b', NULL);
-- step
-- skip: v3, v4
BEGIN;
DELETE FROM items WHERE id = 5;
-- step
-- fails
DELETE FROM v5;
ROLLBACK;
-- step
-- skip: v1, v2, v4, v5
BEGIN;
UPDATE items SET k = 1 WHERE id = 1;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET n = 10.00 WHERE id = 5;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (2, NULL, -1);
-- step
-- skip: v1, v3, v4, v5, v6
COMMIT;
BEGIN;
INSERT INTO stock VALUES (4, 2, 2), (6, 1, 3);
-- step
-- refresh
ROLLBACK;
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = NULL WHERE id = 1;
INSERT INTO sites VALUES (2, 1);
-- step
-- skip: v2, v3, v6
INSERT INTO notes VALUES (11, -1, NULL, 2, 'a', 'B'), (1, -1, 1, NULL, 'b', 'b');
-- step
-- skip: v1, v2, v3, v5, v6
MERGE INTO stock USING (VALUES (CAST(5 AS int), CAST(2 AS int), CAST(0 AS int)), (6, 2, 1)) AS new_rows(id, k, x) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x);
UPDATE notes SET w = 7 WHERE nid = 7;
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE sites SET k = 0 WHERE sid = 1;
-- step
-- skip: v1, v2, v3, v5
BEGIN;
INSERT INTO notes VALUES (6, 1, -1, NULL, 'a', 'b'), (13, 1, NULL, 3, 'ab', 'ab');
-- step
-- skip: v1, v2, v3, v5
INSERT INTO sites VALUES (3, 1);
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE items SET k = NULL WHERE id = 3;
-- step
ROLLBACK;
-- step
-- skip: v3, v4, v5, v6
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(-1 AS int), CAST(3 AS int), CAST('a' AS text), CAST(2.25 AS numeric(9, 2))), (6, 2, 2, NULL, NULL)) AS new_rows(id, k, x, s, n) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n);
-- step
-- skip: v4, v5, v6
UPDATE items SET id = 7 WHERE id = 2;
-- step
-- skip: v4, v5, v6
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2, v3, v5
INSERT INTO items VALUES (8, 3, 0, 'b', 10.00);
-- step
-- skip: v2, v3, v4, v5
BEGIN;
INSERT INTO items VALUES (10, 1, 0, 'a', 10.00);
-- step
ROLLBACK;
INSERT INTO sites VALUES (6, 3), (4, 3), (5, 3), (3, 3);
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (8, 3, 0, 'b', 0.50), (6, 2, 3, NULL, 2.25) ON CONFLICT (id) DO NOTHING;
-- step
-- skip: v3
WITH written1 AS (INSERT INTO items VALUES (10, 3, -1, 'a', 10.00) RETURNING 1), written2 AS (DELETE FROM stock WHERE id = 1 RETURNING 1), written3 AS (UPDATE notes SET w = 1 WHERE nid = 7 RETURNING 1), written4 AS (INSERT INTO items VALUES (12, 3, NULL, 'ab', NULL), (2, 0, 0, 'a', -1.50) RETURNING 1), written5 AS (UPDATE stock SET x = 2 WHERE id = 2 RETURNING 1) DELETE FROM notes WHERE nid = 9;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET n = 1.00 WHERE id = 10;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET k = NULL WHERE id = 10;
-- step
-- skip: v3, v4, v5, v6
DELETE FROM items WHERE id = 12;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (12, -1, NULL, 'b', -1.50);
-- step
-- skip: v3, v4
INSERT INTO items VALUES (9, 2, -1, 'B', 0.00);
-- step
-- skip: v4
UPDATE items SET k = 0 WHERE id = 4;
MERGE INTO items USING (VALUES (CAST(10 AS int), CAST(NULL AS int), CAST(1 AS int), CAST('a' AS text), CAST(1.00 AS numeric(9, 2))), (15, -1, 1, 'b', NULL)) AS new_rows(id, k, x, s, n) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO items VALUES (0, 2, -1, 'B', 0.00);
