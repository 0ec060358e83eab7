-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  | first_match | first_match last_match | first_match last_match |  |  | last_match | last_match | last_match |  |  | first_match | first_match | first_match |  | first_match | first_match several_tables | first_match several_tables |  |  | first_match | first_match |  | first_match several_tables | first_match several_tables |  | key_changed several_tables | key_changed several_tables | key_changed several_tables | key_changed several_tables | several_tables | several_tables | several_tables |  |  | first_match | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match | first_match |  |  | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int CHECK (sid <> -7), tag text);
INSERT INTO items VALUES (1, 1, 0, 'ab', 0.50, '1996-02-29'), (5, 2, 3, 'ab', 0.50, '1995-01-31'), (2, 3, -1, 'ab', 0.00, '1996-02-29'), (4, 2, 1, 'ab', -1.50, '1996-02-29'), (8, 3, -1, 'ab', 1.00, '1995-03-02'), (3, 4, 1, 'a', 0.00, '1995-03-02'), (9, 1, 1, 'ab', -1.50, '1995-03-02');
INSERT INTO stock VALUES (1, -1, 1, 'B', FALSE), (5, 2, 1, 'a', TRUE);
INSERT INTO sites VALUES (1, -1, 2, 0), (4, -1, 1, 3), (0, 1, 2, -1), (5, -1, 2, 2);
INSERT INTO notes VALUES (4, 1, 'b'), (3, 1, 'B'), (-1, 1, 'b');
-- view v1
SELECT items.id, r2.c1 FROM items JOIN generate_series(1, 2) AS r2(c1) ON items.x = r2.c1;
-- view v2
SELECT r1.id, r3.id AS r3_id, r5.id AS r5_id, r1.d, r1.k, r5.k AS c1 FROM items AS r1 JOIN (SELECT r2.id, r2.k FROM items AS r2 WHERE r2.d < DATE '1995-03-01') AS r3 USING (k) JOIN (SELECT r4.id, r4.k, r4.x, r4.s FROM items AS r4) AS r5 USING (s);
-- view v3
SELECT DISTINCT id, x, s, d, tag FROM items AS r1 JOIN notes ON k = nid WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE x <= 0 AND d = r1.d);
-- view v4
SELECT id, x, s FROM stock;
-- view v6
SELECT DISTINCT r1.sid, r1.z, r2.z AS c1, r1.k, r2.k AS c2 FROM sites AS r1 FULL JOIN sites AS r2 ON r1.k = r2.k;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET k = 3 WHERE k = -1;
-- step
-- skip: v1, v2, v3, v6
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (11, 0, -1, 'ab', 2.25, '1995-02-28'), (10, 0, 1, 'a', 10.00, '1995-02-28');
-- step
-- skip: v4, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (3, 4, 1, 'a', 0.00, '1995-03-02');
-- step
-- skip: v3, v4, v6
DELETE FROM items WHERE id = 9;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (9, 0, 1, 'ab', -1.50, '1995-03-02');
-- step
-- skip: v1, v4, v6
UPDATE items SET k = 2 WHERE id = 3;
-- step
-- skip: v1, v4, v6
UPDATE items SET k = 3 WHERE id = 3;
-- step
-- skip: v4, v6
INSERT INTO items VALUES (13, 3, -1, 'a', 2.25, '1995-03-02'), (7, 3, 0, 'a', -1.50, '1995-02-28'), (6, 3, 1, 'ab', 0.50, '1995-01-31');
-- step
-- skip: v3, v4, v6
UPDATE notes SET sid = sid + 1 WHERE nid = 4;
UPDATE items SET d = '1995-02-28' WHERE k = 1;
-- step
-- skip: v1, v3, v4, v6
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (0, 1, 2, -1);
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (15, -1, 0, 'a', -1.50, '1995-02-28');
-- step
-- skip: v1, v2, v3
UPDATE sites SET z = 1 WHERE sid = 0;
-- step
-- skip: v1, v2, v4, v6
COPY notes FROM STDIN (FORMAT csv);
-- copy: 6,-1,"b"
-- copy: 1,0,"B"
-- copy: 2,2,"ab"
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (0, 1, 1, -1), (2, 3, 2, 0) ON CONFLICT (sid) DO NOTHING;
-- step
-- skip: v4, v6
UPDATE items SET d = '1995-03-01' WHERE d = '1995-03-02';
-- step
-- skip: v2, v4
UPDATE sites SET z = 1 WHERE z = 2;
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (3, 2, 0, 'b', TRUE);
-- step
-- skip: v4, v6
DELETE FROM items WHERE d = '1995-03-01';
-- step
-- skip: v4, v6
INSERT INTO items VALUES (8, 3, -1, 'ab', 1.00, '1995-03-01'), (3, 3, 1, 'a', 0.00, '1995-03-01'), (9, 0, 1, 'ab', -1.50, '1995-03-01'), (13, 3, -1, 'a', 2.25, '1995-03-01');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (6, 3, 2, 2);
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (7, 0, 2, 0), (3, 0, 2, 2);
-- step
-- skip: v1, v6
DELETE FROM items WHERE x = -1;
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (11, -1, -1, 'ab', 0.00, '1995-01-31');
-- step
-- skip: v1, v2, v3, v4
BEGIN;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v2, v3, v6
MERGE INTO stock USING (VALUES (CAST(3 AS int), CAST(2 AS int), CAST(0 AS int), CAST('ab' AS text), CAST(TRUE AS boolean)), (2, 0, -1, 'b', TRUE)) AS new_rows(id, k, x, s, ok) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.ok);
-- step
-- skip: v1, v4, v6
UPDATE items SET id = 8 WHERE id = 5;
-- step
-- skip: v1, v2, v3, v6
COMMIT;
-- step
-- skip: v2, v3, v4, v6
UPDATE items SET x = x + 2 WHERE id = 9;
-- step
-- skip: v1, v2, v3, v4
UPDATE sites SET z = 3 WHERE k = 0;
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 1 WHERE x = 0;
-- step
-- skip: v4, v6
DELETE FROM items WHERE s = 'a';
-- step
-- skip: v1, v2, v4
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (9, 2, 1, 2), (7, 2, 3, 2);
-- step
-- skip: v1, v2, v4, v6
DELETE FROM notes WHERE tag = 'B';
-- step
-- skip: v6
MERGE INTO items USING (VALUES (CAST(9 AS int), CAST(0 AS int), CAST(1 AS int), CAST('ab' AS text), CAST(-1.50 AS numeric(9, 2)), CAST('1995-03-01' AS date)), (2, 2, 2, 'ab', 2.25, '1995-01-31')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v1, v4, v6
UPDATE items SET s = 'a' WHERE id = 8;
-- step
-- skip: v1, v3, v4
UPDATE sites SET z = 3 WHERE sid = 9;
-- step
-- skip: v3, v4, v6
DELETE FROM items WHERE k = 3;
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (6, 3, 1, 'ab', 0.50, '1995-01-31');
-- step
-- skip: v1, v2, v3, v4
INSERT INTO sites VALUES (-1, 3, 1, 2);
-- step
-- skip: v1, v2, v4
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO notes VALUES (3, 3, 'B');
-- step
-- skip: v4, v6
INSERT INTO items VALUES (1, 3, 2, 'b', 2.25, '1995-01-31');
-- step
-- skip: v3, v4, v6
INSERT INTO items VALUES (3, -1, 1, 'B', -1.50, '1995-02-28');
