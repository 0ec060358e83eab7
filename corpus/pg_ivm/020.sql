-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables | several_tables |  |  |  |  |  |  |  | several_tables | several_tables | several_tables |  |  | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables |  |  | several_tables | several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | several_tables | last_match several_tables |  | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  |  | last_match several_tables truncate | last_match several_tables truncate | several_tables | several_tables |  | last_match | several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO items VALUES (1, 3, 1, 'b', '1996-02-29'), (3, 1, -1, 'b', '1995-03-01'), (6, 1, -1, 'B', '1995-01-31'), (2, 3, 1, 'B', '1995-01-31');
INSERT INTO stock VALUES (2, 3, 1, 'ab', -1.5), (3, 1, 1, 'b', 1.0), (6, 1, 0, 'a', -1.5), (7, 3, 1, 'a', 2.25);
INSERT INTO sites VALUES (2, 2, 3, -1.50), (4, -1, 3, 0.00);
INSERT INTO notes VALUES (2, 3, 3, 1);
-- view v1
SELECT items.s, sites.sid FROM items CROSS JOIN sites;
-- view v2
SELECT stock.id, stock.k, stock.s, stock.f, notes.sid, nullif(stock.k, 3) AS c1 FROM stock JOIN notes ON stock.x = notes.w WHERE EXISTS(SELECT 1 FROM sites WHERE sites.y = stock.k);
-- view v3
SELECT id, k, x FROM stock WHERE k <= 2;
-- view v4
SELECT id FROM stock;
-- view v5
SELECT s, count(*) AS c1 FROM items AS r1 WHERE id <= 3 GROUP BY s;
-- view v6
SELECT id, k, x FROM items;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (1, -1, 3, 0.00);
-- step
-- skip: v2, v3, v4, v5
MERGE INTO items USING (VALUES (CAST(6 AS int), CAST(1 AS int), CAST(1 AS int), CAST('B' AS text), CAST('1995-01-31' AS date)), (5, 1, 3, 'a', '1995-01-31')) AS new_rows(id, k, x, s, d) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.d);
-- step
-- skip: v1, v2, v6
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (3, 1, 1, 'b', 1.0), (6, 1, 0, 'a', -1.5);
-- step
-- skip: v2, v3, v4, v5
UPDATE sites SET y = y WHERE sid BETWEEN 1 AND 4;
INSERT INTO items VALUES (6, 1, 3, 'a', '1995-01-31');
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (4, 3, -1, 1);
-- step
-- skip: v3, v4, v5, v6
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO items VALUES (7, 0, 3, 'B', '1995-01-31');
-- step
-- skip: v2, v3, v4, v5, v6
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM items WHERE id = 7;
-- step
-- skip: v3, v4, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO notes VALUES (4, 3, -1, 1);
-- step
-- skip: v2, v3, v4
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
-- skip: v2, v3, v4
-- refresh
INSERT INTO items VALUES (6, 1, 3, 'a', '1995-01-31'), (2, 2, -1, 'B', '1995-01-31') ON CONFLICT (id) DO UPDATE SET s = excluded.s;
-- step
-- skip: v1, v5, v6
UPDATE stock SET k = 1 WHERE id = 7;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (7, 3, 1, 'a', 2.25);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (1, 1, 3, 10.00);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (4, 2, -1, 'b', '1996-02-29'), (7, 3, 1, 'ab', '1996-02-29'), (1, 1, 3, 'a', '1995-03-01'), (3, 0, 1, 'B', '1995-01-31');
-- step
-- skip: v1, v3, v5, v6
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE sites SET y = y + 2 WHERE sid = 2;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v3, v5, v6
UPDATE stock SET s = 'b' WHERE id = 2;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3, v4, v5, v6
MERGE INTO notes USING (VALUES (CAST(2 AS int), CAST(1 AS int), CAST(3 AS int), CAST(1 AS int)), (1, 0, 1, -1)) AS new_rows(nid, sid, u, w) ON notes.nid = new_rows.nid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w);
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v3, v4, v5, v6
MERGE INTO sites USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(3 AS int), CAST(10.00 AS numeric(9, 2))), (3, 0, 1, 0.50)) AS new_rows(sid, k, y, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.rent);
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
DELETE FROM sites WHERE y = 5;
-- step
-- skip: v3, v4
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v2, v3, v6
UPDATE stock SET s = 'B' WHERE id = 3;
COMMIT;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v3, v4
DELETE FROM items WHERE x = 1;
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO notes VALUES (2, 0, 2, 2);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO sites VALUES (2, 1, 1, 0.50);
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (1, 1, 2, 'ab', -1.5);
-- step
-- skip: v2, v3, v4, v5, v6
DELETE FROM sites WHERE k = 0;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (3, 0, 1, 0.50);
-- step
-- skip: v1, v5, v6
INSERT INTO stock VALUES (2, 1, 1, 'B', 1.0), (4, 2, 2, 'b', 0.5), (0, 1, 2, 'a', 0.5), (6, 1, -1, 'b', 0.5);
-- step
-- skip: v2, v3, v4
WITH written AS (DELETE FROM items WHERE id = 4 RETURNING 1) INSERT INTO items VALUES (3, 2, 3, 'a', '1995-03-01');
-- step
-- skip: v3, v5
INSERT INTO items VALUES (4, 1, 3, 'a', '1995-01-31');
-- step
-- skip: v3, v4, v5, v6
TRUNCATE sites;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO items VALUES (7, 2, -1, 'B', '1995-01-31');
-- step
-- skip: v2, v4, v5
UPDATE stock SET s = 'ab';
UPDATE items SET k = 0 WHERE id BETWEEN 4 AND 6;
-- step
-- skip: v1, v3, v5
INSERT INTO items VALUES (10, 3, 3, 'B', '1996-02-29');
-- step
-- skip: v1, v2, v5, v6
UPDATE stock SET f = 2.25 WHERE id = 6;
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (2, -1, 1, 0.00);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (1, 0, 2, 'B', '1995-01-31');
-- step
-- skip: v2, v3, v4, v5
DELETE FROM items WHERE id = 6;
