-- engine: pg_ivm
-- origin: grown
-- transitions: | several_tables | several_tables | several_tables | several_tables | several_tables | extreme_removed | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed last_match several_tables | extreme_removed | extreme_removed | extreme_removed |  |  |  |  |  |  |  | extreme_removed | extreme_removed | extreme_removed | first_match |  |  |  | last_match several_tables truncate | last_match several_tables truncate | last_match several_tables truncate |  | extreme_removed last_match | extreme_removed | extreme_removed | extreme_removed | several_tables |  | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | extreme_removed first_match | last_match several_tables | extreme_removed last_match several_tables | extreme_removed |  |  |  | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE INDEX ON sites (big);
INSERT INTO items VALUES (2, 0, 0, 'ab', 10.00, '1995-01-31'), (4, 2, 1, 'b', -1.50, '1996-03-28'), (1, 2, 0, 'a', 2.25, '1996-03-30'), (6, 2, 1, 'B', 2.25, '1995-03-01'), (5, 0, 2, 'b', 0.00, '1996-02-29'), (9, 1, 2, 'b', 0.00, '1996-02-29');
INSERT INTO stock VALUES (2, 2, 3, 'a'), (3, 2, 1, 'b'), (4, 2, 2, 'b');
INSERT INTO sites VALUES (3, 1, 0, 2, 0.00, 1), (5, -1, 2, 0, -1.50, 2), (1, 1, 0, 2, 1.00, 2), (4, 1, 2, 3, 0.00, 3);
-- view v1
WITH w1 AS (SELECT r1.z, r1.rent, CAST(r1.rent AS text) AS c1 FROM sites AS r1) SELECT r2.z, r2.rent, r2.c1 FROM w1 AS r2;
-- view v3
SELECT max(s) AS c1, id FROM items WHERE d < DATE '1996-02-29' + INTERVAL '1 MONTH' GROUP BY id;
-- view v5
SELECT max(s) AS c1, max(r1.k) AS c2 FROM items AS r1, sites AS r2 WHERE d < DATE '1996-02-29' + INTERVAL '1' MONTH AND r1.k < id AND r1.k = y;
-- step
-- skip: v1
INSERT INTO items VALUES (0, 2, 1, 'b', -1.50, '1996-03-28');
-- step
-- skip: v1, v5
INSERT INTO items VALUES (3, 3, 2, 'b', 0.00, '1995-03-01');
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (2, 0, 0, 1, 1.00, 2);
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (0, 3, 2, 2, -1.50, 0);
-- step
-- skip: v1, v3, v5
DELETE FROM items WHERE id = 1;
UPDATE stock SET k = 0 WHERE id = 2;
INSERT INTO stock VALUES (5, 3, 2, 'ab');
-- step
-- skip: v5
INSERT INTO items VALUES (11, 2, 2, 'a', 0.50, '1995-03-01');
-- step
-- skip: v1, v5
DELETE FROM items WHERE k = 3;
-- step
-- skip: v5
INSERT INTO sites VALUES (9, 2, 2, 1, 2.25, 2);
-- step
-- skip: v1
DELETE FROM items WHERE k = 2;
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1
UPDATE items SET s = 'a' WHERE d = '1995-01-31';
-- step
-- skip: v1, v5
INSERT INTO items VALUES (1, 0, 1, 'b', 10.00, '1996-03-28');
-- step
-- skip: v1, v5
UPDATE items SET n = 0.00 WHERE id = 2;
MERGE INTO items USING (VALUES (CAST(9 AS int), CAST(3 AS int), CAST(2 AS int), CAST('b' AS text), CAST(0.00 AS numeric(9, 2)), CAST('1996-02-29' AS date)), (4, 3, 2, 'B', 10.00, '1996-02-29')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v1
BEGIN;
INSERT INTO items VALUES (6, 0, 1, 'b', 10.00, '1996-03-28');
-- step
-- skip: v1, v3
COMMIT;
-- step
-- skip: v3, v5
DELETE FROM sites WHERE rent = 0.00;
-- step
-- skip: v1, v3
UPDATE sites SET y = -1 WHERE sid = 1;
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (8, -1, 2, 0, -1.50, 2);
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 0, 1, 'b', 10.00, '1996-03-28');
-- step
-- skip: v1, v3
UPDATE items SET n = 10.00 WHERE id = 9;
UPDATE items SET d = '1996-03-28' WHERE id = 9;
UPDATE items SET d = '1995-03-01' WHERE id = 9;
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (2, 2, 2, 'a', -1.50, '1995-01-31');
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 6;
-- step
-- skip: v3, v5
UPDATE sites SET rent = 0.00 WHERE sid = 0;
-- step
-- skip: v3, v5
DELETE FROM sites WHERE sid = 0;
-- step
-- skip: v3
BEGIN;
TRUNCATE sites;
-- step
-- skip: v1
INSERT INTO items VALUES (-1, 1, -1, 'b', 0.50, '1995-01-31');
-- step
ROLLBACK;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 0, 1, 'b', 10.00, '1996-03-28');
-- step
-- skip: v1
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v3
UPDATE items SET n = 1.00 WHERE id = 9;
UPDATE items SET k = 2 WHERE id = 9;
-- step
-- skip: v1
DELETE FROM items WHERE id = 9;
-- step
-- skip: v1
UPDATE items SET d = '1995-01-31' WHERE id BETWEEN 2 AND 4;
INSERT INTO items VALUES (6, 2, 2, 'b', 2.25, '1995-01-31');
-- step
-- skip: v1, v3, v5
UPDATE items SET n = -1.50, d = '1995-03-01' WHERE id = 6;
INSERT INTO stock VALUES (1, 2, -1, 'B');
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (5, -1, 2, 0, -1.50, 2), (7, 2, 1, 2, 2.25, -1) ON CONFLICT (sid) DO NOTHING;
-- step
BEGIN;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v3
UPDATE items SET k = -1 WHERE k = 2;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 0, -1, 'ab', 0.50, '1996-02-29');
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (3, 2, 0, 2, 2.25, 1);
-- step
-- skip: v1, v5
COMMIT;
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(0 AS int), CAST(1 AS int), CAST('ab' AS text), CAST(0.50 AS numeric(9, 2)), CAST('1996-02-29' AS date)), (6, 1, 2, 'B', 10.00, '1996-03-28')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v1, v5
UPDATE sites SET y = 2 WHERE sid = 1;
INSERT INTO items VALUES (5, 0, -1, 'B', 1.00, '1995-03-01');
-- step
-- skip: v1
INSERT INTO stock VALUES (9, 2, -1, 'B');
DELETE FROM items WHERE x = -1;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 0, -1, 'B', 1.00, '1995-03-01');
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(1 AS int), CAST('B' AS text), CAST(10.00 AS numeric(9, 2)), CAST('1995-01-31' AS date)), (9, 1, 3, 'b', -1.50, '1995-03-01')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v3, v5
INSERT INTO sites VALUES (11, 0, 1, 0, -1.50, 3);
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(1 AS int), CAST('B' AS text), CAST(10.00 AS numeric(9, 2)), CAST('1995-01-31' AS date)), (7, 1, 0, 'b', 10.00, '1996-02-29')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v1, v3
BEGIN;
UPDATE sites SET y = y + 1;
-- step
-- skip: v1, v5
INSERT INTO items VALUES (8, -1, 3, 'b', 0.50, '1995-01-31');
-- step
ROLLBACK;
DELETE FROM items WHERE id = 6;
