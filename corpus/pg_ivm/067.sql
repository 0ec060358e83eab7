-- engine: pg_ivm
-- origin: grown
-- transitions: last_match | last_match | last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match key_changed last_match several_tables | first_match key_changed last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), items_code1 text, PRIMARY KEY (s, items_code1));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, city text);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (3, 0, 1, 'k1', 2.25, 'k3');
INSERT INTO stock VALUES (3, 2, 0, 'B', 1.0, TRUE), (2, 0, 3, 'b', 0.5, FALSE), (6, 0, 0, 'B', 1.0, FALSE), (4, 0, 1, 'b', 2.25, TRUE);
INSERT INTO sites VALUES (4, 0, 0, 'b'), (3, 0, 3, 'ab'), (6, -1, 1, 'ab'), (5, NULL, 3, 'a'), (1, 1, 1, 'b'), (2, 3, 2, 'a');
INSERT INTO notes VALUES (4, 1, 0, 1, 'B', 'B'), (4, -1, 0, 4, 'b', 'B'), (2, 3, 3, 0, 'b', 'B'), (1, 1, 0, 3, 'b', 'ab'), (6, 4, 1, 1, 'a', 'B'), (1, 1, 2, 4, 'a', 'B');
-- view v2
SELECT r1.nid, r1.body, r2.nid AS c1, r1.u, k, r2.w, r3.sid FROM notes AS r1 LEFT JOIN (notes AS r2 RIGHT JOIN sites AS r3 ON r2.w = r3.sid) ON r1.u = k;
-- view v3
SELECT body FROM notes JOIN stock ON sid = id;
-- view v4
SELECT stock.x, sites.y, stock.k, sites.k AS c1 FROM stock LEFT JOIN sites ON stock.k = sites.k;
-- view v6
SELECT y FROM sites;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v3, v4
-- refresh
UPDATE stock SET x = x WHERE id = 2;
-- step
-- skip: v2, v6
DELETE FROM stock WHERE x = 0;
-- step
-- skip: v3
BEGIN;
INSERT INTO sites VALUES (1, 0, 2, 'B');
-- step
-- skip: v4, v6
SAVEPOINT p;
INSERT INTO notes VALUES (3, 4, 0, 4, 'B', 'ab');
-- step
MERGE INTO sites USING (VALUES (CAST(4 AS int), CAST(0 AS int), CAST(1 AS int), CAST('b' AS text)), (8, 1, 1, 'B')) AS new_rows(sid, k, y, city) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.city);
-- step
ROLLBACK TO p;
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v3
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v3, v4
COMMIT;
-- step
-- fails
INSERT INTO stock VALUES (1, 3, 0, 'b', 1.0, FALSE), (3, -1, 2, 'a', 1.0, FALSE), (NULL, 0, 0, 'ab', 2.25, TRUE);
INSERT INTO stock VALUES (1, 2, 1, 'b', 1.0, FALSE);
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (7, 0, 0, 'b', 2.25, FALSE);
-- step
-- skip: v6
INSERT INTO notes VALUES (6, 7, 3, 4, 'b', 'a');
