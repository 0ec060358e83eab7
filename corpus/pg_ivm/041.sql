-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | first_match | first_match several_tables | first_match several_tables |  | several_tables to_null | several_tables | last_match |  |  |  |  |  | to_null | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | last_match | first_match last_match several_tables | first_match last_match several_tables | truncate | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int NOT NULL CHECK (x <> -7), s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int NOT NULL CHECK (x <> -7), s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (3, 3, 3, 'b'), (2, -1, 2, 'b'), (5, -1, 1, 'ab'), (6, 3, 2, 'a');
INSERT INTO stock VALUES (4, -1, 0, 'a'), (1, 2, 0, 'a'), (3, 3, 3, 'a'), (2, 2, 3, 'b');
INSERT INTO sites VALUES (4, 0, 3, 3, 'b', 2.25, 2), (1, 3, 1, 3, 'b', 0.50, 2), (6, -1, -1, -1, 'B', 10.00, 2), (2, 0, 1, 1, 'b', 2.25, NULL);
INSERT INTO notes VALUES (2, 0);
-- view v1
SELECT r1.z, r1.rent, CAST(r1.rent AS text) AS c1 FROM sites AS r1 JOIN notes AS r2 ON r1.big = r2.nid;
-- view v2
SELECT DISTINCT r1.k, r1.x FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE r2.x = r1.x);
-- view v3
SELECT DISTINCT r1.k, r1.s, r2.k AS c1 FROM items AS r1 FULL JOIN stock AS r2 ON r1.k = r2.k;
-- view v4
SELECT z, rent, CAST(rent AS text) AS c1, CASE y WHEN 1 THEN (coalesce(city, trim(city))) ELSE 'b' END AS c2 FROM sites;
-- view v5
SELECT DISTINCT items.k, items.s <> 'a' AS c1, sites.z FROM items CROSS JOIN sites;
-- view v6
SELECT k FROM stock AS r1;
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE stock SET s = 'ab' WHERE id = 1;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO sites VALUES (7, 1, 3, 1, 'ab', -1.50, 2);
-- step
-- skip: v2, v3, v6
INSERT INTO sites VALUES (3, 2, 2, 2, 'ab', 1.00, 2);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (8, 2, -1, 'B');
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET x = 2 WHERE id = 3;
-- step
-- skip: v2, v3, v6
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(2 AS int), CAST(-1 AS int), CAST(2 AS int), CAST('ab' AS text), CAST(1.00 AS numeric(9, 2)), CAST(2 AS bigint)), (-1, 1, -1, NULL, 'a', 0.50, 2)) AS new_rows(sid, k, y, z, city, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent, new_rows.big);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE items SET x = x WHERE id = 2;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE stock SET s = NULL WHERE id = 2;
INSERT INTO items VALUES (1, -1, 0, 'b');
-- step
-- skip: v1, v3, v4, v5
INSERT INTO stock VALUES (8, -1, 2, 'b');
-- step
-- skip: v2, v3, v6
DELETE FROM sites WHERE big = 2;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM items WHERE s = 'a';
-- step
-- skip: v1, v4, v6
INSERT INTO items VALUES (6, 3, 2, 'a');
-- step
-- skip: v1, v2, v6
INSERT INTO sites VALUES (3, 0, 2, 2, 'a', 2.25, 0);
-- step
-- skip: v1, v3, v4, v5
DELETE FROM stock WHERE x = 0;
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE stock SET s = NULL WHERE id = 3;
-- step
-- skip: v1, v2, v5
UPDATE sites SET rent = NULL WHERE sid = 2;
-- step
-- skip: v1, v2, v3, v6
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v4, v5
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v4, v5
DELETE FROM stock WHERE id = 8;
-- step
-- skip: v1, v4
WITH written AS (UPDATE stock SET k = -1 WHERE id = 3 RETURNING 1) DELETE FROM items WHERE id = 8;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v3, v6
TRUNCATE sites;
-- step
-- skip: v1, v4, v5
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (3, -1, 2, NULL);
-- step
-- skip: v2, v3, v6
INSERT INTO sites VALUES (3, 1, 0, NULL, NULL, 1.00, 2);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (4, 2, -1, 'ab');
