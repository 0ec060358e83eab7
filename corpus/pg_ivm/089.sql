-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | first_match | several_tables to_null | several_tables to_null | first_match | first_match | first_match | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables | first_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int NOT NULL CHECK (x <> -7), s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int NOT NULL CHECK (z <> -7), rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int NOT NULL CHECK (sid <> -7), u int, w int, body text);
INSERT INTO items VALUES (4, 2, 2, NULL, 2.25, '1996-02-29'), (1, 0, 2, 'ab', -1.50, '1996-02-29'), (-1, 1, 3, 'b', 1.00, NULL), (5, 1, 1, 'ab', 2.25, '1995-01-31');
INSERT INTO stock VALUES (1, 1, 0, 'ab'), (3, 2, 3, 'a'), (2, 1, 1, 'a'), (6, 1, 1, 'ab');
INSERT INTO sites VALUES (2, -1, 1, 2, NULL, 0), (4, 3, 2, 0, 10.00, 1), (3, 1, 1, 2, 2.25, 1);
INSERT INTO notes VALUES (1, -1, 2, 1, 'ab');
-- view v2
SELECT id, items.k, d, z, big FROM items FULL JOIN sites ON id = big;
-- view v3
SELECT stock.k AS c1, items.id, stock.id AS c2 FROM items LEFT JOIN stock ON items.id = stock.id;
-- view v4
SELECT r1.k, r1.s, r2.body, r3.rent, r4.nid, r2.w, r3.y, r2.nid AS c1 FROM stock AS r1 LEFT JOIN notes AS r2 ON r1.k = r2.w LEFT JOIN sites AS r3 ON r1.k = r3.y JOIN notes AS r4 ON r2.nid = r4.nid;
-- view v5
SELECT DISTINCT sid, y FROM (SELECT sid, y FROM sites AS r2) AS r1 WHERE coalesce((NOT ((y IN (2, 0)))), TRUE);
-- view v6
SELECT r1.x, r2.s, r2.k FROM stock AS r1, stock AS r2 WHERE r1.id = r2.id AND EXISTS(SELECT 1 FROM stock AS r3 WHERE r3.k < r2.k);
-- step
-- skip: v2, v3, v5, v6
BEGIN;
MERGE INTO stock USING (VALUES (CAST(2 AS int), CAST(1 AS int), CAST(1 AS int), CAST('ab' AS text)), (7, NULL, 2, 'B')) AS new_rows(id, k, x, s) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s);
-- step
-- skip: v2, v5
COMMIT;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 4,1,2,"ab"
-- copy: 9,3,2,"a"
-- copy: 5,1,-1,"b"
-- step
-- skip: v3, v4, v5, v6
UPDATE sites SET big = NULL WHERE sid = 3;
-- step
-- skip: v2, v6
UPDATE stock SET k = NULL WHERE id = 4;
-- step
-- fails
INSERT INTO stock VALUES (8, 0, 0, 'b'), (10, 2, 1, 'ab'), (3, 2, 3, 'a');
INSERT INTO stock VALUES (10, 2, -1, 'b');
-- step
-- skip: v3, v6
BEGIN;
INSERT INTO sites VALUES (5, 2, NULL, -1, 10.00, 1), (1, 2, 1, 0, NULL, -1), (6, 1, 1, 0, 0.00, NULL), (7, 1, NULL, 1, 0.00, 1);
-- step
-- skip: v2, v4, v5, v6
COMMIT;
-- step
-- skip: v3, v6
BEGIN;
INSERT INTO sites VALUES (10, 0, 1, -1, 2.25, 5);
-- step
-- skip: v4, v5
UPDATE items SET id = 7 WHERE id = 5;
-- step
-- skip: v2, v5, v6
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v3, v4, v5, v6
COMMIT;
UPDATE items SET k = 3 WHERE id = 1;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM stock WHERE id = 10;
