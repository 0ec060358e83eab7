-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed | first_match several_tables | first_match last_match several_tables | first_match last_match |  | first_match last_match | first_match last_match |  | first_match |  |  | first_match last_match | first_match last_match | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match last_match rollback several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | several_tables | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match rollback several_tables | first_match rollback
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (3, 2, 2, 'B', 10.00, '1995-03-01'), (2, 2, 1, 'a', 0.50, '1995-01-31'), (6, 3, -1, 'b', 2.25, '1996-02-29');
INSERT INTO stock VALUES (1, 0, 1, 'a', 0.5, TRUE), (3, 1, 1, 'b', 2.25, FALSE);
INSERT INTO sites VALUES (3, 0, -1, 2, 'B'), (1, 0, 1, 0, 'b'), (-1, 0, 3, 0, 'a');
INSERT INTO notes VALUES (4, 2, 1, 0, 'b', 'ab'), (3, 2, 1, -1, 'ab', 'b');
-- view v1
SELECT x, ok, r1.k, r2.k AS c1 FROM stock AS r1 RIGHT JOIN sites AS r2 ON r1.k = r2.k;
-- view v2
SELECT nid, sid, body FROM notes;
-- view v3
WITH w1 AS (SELECT x, s FROM items AS r2) SELECT s, x FROM w1 AS r1;
-- view v4
SELECT r1.k, y, z, r1.sid, x, u FROM sites AS r1 RIGHT JOIN (notes AS r2 LEFT JOIN stock AS r3 ON u = x) ON r1.sid = x;
-- view v5
WITH w1 AS (SELECT n, d FROM items AS r2 WHERE ((n IN ((-1.50), 2.25)) <> FALSE) OR (s LIKE 'a%')) SELECT n, d + 1 AS c1 FROM w1 AS r1;
-- view v6
SELECT r1.k, r1.x, r1.f FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2 WHERE r2.w = r1.k AND r2.w <> r1.k);
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
UPDATE sites SET sid = 2 WHERE sid = -1;
UPDATE stock SET ok = ok WHERE id = 3;
COMMIT;
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET ok = TRUE WHERE id = 3;
WITH written1 AS (DELETE FROM sites WHERE sid = 2 RETURNING 1), written2 AS (INSERT INTO sites VALUES (4, 1, 0, 3, 'a') RETURNING 1) UPDATE notes SET body = 'a' WHERE nid = 4;
-- step
-- skip: v2, v3, v5, v6
UPDATE items SET k = 1 WHERE id = 6;
DELETE FROM stock WHERE f = 2.25;
-- step
-- skip: v3, v5, v6
INSERT INTO stock VALUES (3, 1, 1, 'b', 2.25, TRUE);
-- step
-- skip: v2, v4, v6
INSERT INTO items VALUES (5, 2, 3, 'b', 1.00, '1995-01-31'), (4, 1, 2, 'b', -1.50, '1995-03-01'), (-1, 0, 2, 'ab', -1.50, '1996-02-29'), (0, 3, 0, 'a', 0.50, '1996-02-29');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM stock WHERE s = 'b';
-- step
-- skip: v3, v5, v6
INSERT INTO stock VALUES (3, 1, 1, 'b', 2.25, TRUE);
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (1, 1, 1, 1, 'b', 'b'), (2, -1, -1, 1, 'B', 'a');
-- step
-- fails
TRUNCATE v3;
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1, v2, v5, v6
DELETE FROM items WHERE x = 3;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v3, v5, v6
INSERT INTO notes VALUES (2, -1, -1, 1, 'B', 'a');
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO sites VALUES (6, 1, 1, -1, 'B');
-- step
-- skip: v3, v5, v6
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO stock VALUES (4, 1, -1, 'B', 0.5, TRUE);
-- step
-- refresh
ROLLBACK;
INSERT INTO items VALUES (3, 0, 1, 'ab', 0.00, '1995-01-31');
-- step
-- skip: v1, v3, v5
INSERT INTO notes VALUES (7, 2, 4, 1, 'ab', 'a');
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (4, 1, 4, 'B', 1.0, TRUE);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (4, 2, 4, 0, 'b', 'a'), (1, 2, 4, 1, 'a', 'ab') ON CONFLICT (nid) DO UPDATE SET u = excluded.u;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE notes SET sid = 3 WHERE nid = 3;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (8, 1, 1, 'a', 1.00, '1995-01-31');
-- step
-- skip: v2, v5, v6
MERGE INTO stock USING (VALUES (CAST(1 AS int), CAST(0 AS int), CAST(3 AS int), CAST('a' AS text), CAST(0.5 AS float8), CAST(TRUE AS boolean)), (2, 1, 4, 'ab', 0.5, TRUE)) AS new_rows(id, k, x, s, f, ok) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f, new_rows.ok);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (6, 3, 1, 2, 'b', 'ab'), (9, -1, 1, 2, 'b', 'a'), (8, 2, 1, 1, 'b', 'B');
-- step
-- skip: v1, v3, v6
BEGIN;
INSERT INTO notes VALUES (-1, 1, -1, 1, 'B', 'a');
-- step
-- skip: v1, v2, v3, v6
UPDATE notes SET u = 1 WHERE nid BETWEEN -1 AND 9;
-- step
-- skip: v2, v4
DELETE FROM items WHERE id = 8;
-- step
-- skip: v2, v5, v6
COMMIT;
UPDATE stock SET x = 1 WHERE s = 'ab';
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (5, 2, 2, 'a', 2.25, '1996-02-29');
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET k = 3 WHERE ok = TRUE;
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
INSERT INTO stock VALUES (5, 1, 2, 'a', 0.5, FALSE);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (5, 1, 1, 1, 'b');
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE items SET x = 1 WHERE x = 2;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO sites VALUES (6, 0, 2, 3, 'ab');
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (7, 0, 1, 'a', -1.5, FALSE);
-- step
-- skip: v2, v3, v6
COMMIT;
BEGIN;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 6,0,0,"a",1.0,True
-- copy: 1,2,1,"B",0.5,True
-- step
ROLLBACK;
