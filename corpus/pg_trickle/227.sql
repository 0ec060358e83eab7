-- engine: pg_trickle
-- origin: grown
-- transitions: first_match several_tables |  | extreme_removed first_match last_match several_tables to_null truncate | first_match several_tables | rollback several_tables to_null | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, f float8, ok boolean, stock_code0 text PRIMARY KEY);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int, w int, notes_code0 text, notes_code1 text, PRIMARY KEY (notes_code0, notes_code1));
INSERT INTO items VALUES (1, 3, 0, 1.00), (4, 1, 2, 0.50), (5, 0, 2, 0.00);
INSERT INTO stock VALUES (3, 0, 2, 1.0, TRUE, 'k4'), (1, -1, 3, 0.5, FALSE, 'k1'), (0, 2, -1, 1.0, TRUE, 'k2');
INSERT INTO sites VALUES (3, 1, 1), (4, 3, 1), (2, 2, 1), (1, 3, 1);
INSERT INTO notes VALUES (3, 4, 'a', 'k4'), (3, 4, 'k4', 'b'), (3, 4, 'k3', 'k1');
-- view v1 DIFFERENTIAL
SELECT k, k AS c1 FROM items WHERE x >= ANY (SELECT k FROM (SELECT k, ok FROM stock) AS r3);
-- step
-- skip: v1
INSERT INTO sites VALUES (5, 3, -1), (8, 3, 1);
INSERT INTO notes VALUES (3, 4, 'k2', 'k2');
-- step
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1
UPDATE sites SET k = 3 WHERE sid = 3;
UPDATE sites SET y = 3, k = NULL WHERE sid = 8;
TRUNCATE notes;
-- step
-- skip: v1
UPDATE stock SET id = id + -1 WHERE x = 3;
INSERT INTO notes VALUES (3, 4, 'k1', 'k3');
INSERT INTO sites VALUES (-1, 3, 1);
INSERT INTO notes VALUES (3, 2, 'k5', 'k1');
MERGE INTO stock USING (VALUES (CAST(0 AS int), CAST(2 AS int), CAST(-1 AS int), CAST(1.0 AS float8), CAST(FALSE AS boolean), CAST('k2' AS text)), (NULL, 1, 1, 1.0, FALSE, 'k6')) AS new_rows(id, k, x, f, ok, stock_code0) ON stock.stock_code0 = new_rows.stock_code0 WHEN MATCHED THEN UPDATE SET ok = new_rows.ok WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.f, new_rows.ok, new_rows.stock_code0);
INSERT INTO sites VALUES (10, 3, 2);
-- step
BEGIN;
UPDATE items SET k = 2 WHERE id = 6;
INSERT INTO notes VALUES (3, 4, 'k1', 'k3'), (-1, -1, 'k3', 'k2') ON CONFLICT (notes_code0, notes_code1) DO UPDATE SET nid = excluded.nid;
ROLLBACK;
UPDATE sites SET y = NULL WHERE sid = 10;
-- step
UPDATE sites SET y = -1 WHERE sid = 10;
