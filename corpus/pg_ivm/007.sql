-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match | first_match | last_match | first_match | first_match last_match | first_match last_match | last_match | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (1, 2, 1, 'ab'), (5, -1, NULL, 'B');
INSERT INTO stock VALUES (1, 1, 1, 'b', NULL, FALSE), (5, 1, 3, 'B', -1.5, TRUE), (6, 2, NULL, 'a', 0.5, TRUE);
INSERT INTO sites VALUES (2, 5, 5, 1, NULL, NULL), (4, 1, 1, 1, NULL, 5), (3, NULL, 1, 1, 0.00, 5), (1, 5, 1, 1, 1.00, 3);
INSERT INTO notes VALUES (1, 0), (0, 2);
-- view v1
SELECT items.id, items.x, stock.id AS c1, stock.x AS c2 FROM items RIGHT JOIN stock ON items.x = stock.x;
-- view v2
SELECT r1.id, sites.sid, r1.k, r1.x, r1.s, sites.y FROM items AS r1 JOIN sites ON r1.id = sites.k AND r1.id = sites.y WHERE EXISTS(SELECT 1 FROM items AS r3 WHERE r3.id = sites.y AND r3.id = r1.id);
-- view v3
SELECT * FROM sites AS r1 WHERE EXISTS(SELECT * FROM notes AS r2);
-- view v4
SELECT DISTINCT r1.id, r1.k, r1.x, 2 AS c1, r2.k AS c2, r4.k AS c3, z, sid, r3.x AS c4, r3.id AS c5, r4.id AS c6 FROM stock AS r1 JOIN (sites AS r2 FULL JOIN items AS r3 ON sid = r3.x) ON r1.id = z RIGHT JOIN stock AS r4 ON r3.id = r4.id;
-- view v6
SELECT DISTINCT k, x, f FROM stock;
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (3, 1, 2, 'b', 1.0, TRUE), (2, 1, NULL, 'a', -1.5, FALSE), (7, 1, 3, 'b', -1.5, TRUE), (0, 1, 1, 'a', -1.5, TRUE);
-- step
-- skip: v2, v3, v6
INSERT INTO items VALUES (2, 3, 1, 'a');
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (11, 0, 1, 'a', 0.5, TRUE);
-- step
-- skip: v2, v3
DELETE FROM notes WHERE nid = 0;
INSERT INTO stock VALUES (8, 2, NULL, 'B', NULL, TRUE);
-- step
-- skip: v1, v2, v6
MERGE INTO sites USING (VALUES (CAST(1 AS int), CAST(5 AS int), CAST(1 AS int), CAST(6 AS int), CAST(1.00 AS numeric(9, 2)), CAST(3 AS bigint)), (7, 2, -1, NULL, -1.50, 1)) AS new_rows(sid, k, y, z, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.rent, new_rows.big);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (8, -1, 0, 2, 0.50, 5);
-- step
-- skip: v1, v4, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2, v3, v4, v6
COPY items FROM STDIN (FORMAT csv);
-- copy: 6,1,1,
-- step
-- skip: v1, v4, v6
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v1, v4, v6
INSERT INTO sites VALUES (4, 1, 1, 1, NULL, 5), (3, NULL, 1, 1, 0.00, 5);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (13, 1, 3, 'b', -1.5, TRUE);
-- step
-- skip: v2, v3
DELETE FROM stock WHERE s = 'b';
