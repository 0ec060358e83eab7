-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  |  |  | several_tables | several_tables | first_match several_tables | first_match several_tables | first_match several_tables | key_changed several_tables | key_changed several_tables |  | from_null | first_match several_tables | first_match several_tables | extreme_removed first_match several_tables | extreme_removed several_tables | extreme_removed several_tables truncate | extreme_removed several_tables truncate
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int REFERENCES items ON DELETE SET NULL ON UPDATE CASCADE, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
CREATE INDEX ON stock (k);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
CREATE INDEX ON sites (city);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO items VALUES (4, 2, NULL, 'B', '1995-03-01'), (1, 2, 4, 'B', '1996-02-29');
INSERT INTO stock VALUES (4, 3, 1, 'B', 2.25, TRUE), (3, -1, 1, 'ab', -1.5, FALSE), (5, 1, 1, 'B', 2.25, FALSE);
INSERT INTO sites VALUES (2, 2, 2, 'ab');
INSERT INTO notes VALUES (1, 1, 2);
-- view v1
WITH w1 AS (SELECT s, d FROM items AS r2 WHERE k <= 2) SELECT s, min(d) AS c1 FROM w1 AS r1 GROUP BY s;
-- view v2
SELECT DISTINCT k, x FROM stock;
-- view v3
SELECT DISTINCT r1.id, r1.s, r1.f, r2.u FROM stock AS r1 CROSS JOIN notes AS r2;
-- view v4
SELECT r1.z, r2.city FROM sites AS r1 JOIN sites AS r2 ON r1.sid = r2.sid AND ((r1.k / nullif(r1.z, 0)) < r1.sid);
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (2, -1, 3, 'B');
-- step
-- skip: v1, v3
UPDATE stock SET x = 2 WHERE x = 1;
-- step
-- skip: v1, v3
MERGE INTO sites USING (VALUES (CAST(2 AS int), CAST(-1 AS int), CAST(3 AS int), CAST('a' AS text)), (3, -1, 3, 'a')) AS new_rows(sid, k, z, city) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET city = new_rows.city WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z, new_rows.city);
-- step
-- skip: v1, v2, v3
UPDATE sites SET city = 'ab' WHERE sid = 2;
-- step
-- skip: v1, v2, v3
UPDATE sites SET city = 'a' WHERE sid = 2;
-- step
-- skip: v4
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (3, -1, 2, 'ab', -1.5, FALSE);
-- step
-- skip: v1, v2, v3
UPDATE sites SET k = 3, city = 'B' WHERE city = 'a';
-- step
-- skip: v1, v2, v4
BEGIN;
INSERT INTO notes VALUES (2, 2, 0);
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (7, 2, 1, 'B', 1.0, FALSE);
-- step
-- skip: v2, v3
COMMIT;
INSERT INTO sites VALUES (4, 3, 3, 'B');
-- step
-- skip: v1, v2, v3
MERGE INTO sites USING (VALUES (CAST(2 AS int), CAST(3 AS int), CAST(0 AS int), CAST('B' AS text)), (7, 3, 1, 'ab')) AS new_rows(sid, k, z, city) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET z = new_rows.z WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z, new_rows.city);
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (8, 2, 1, 'B', 1.0, FALSE);
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (2, 2, 4, 'B', '1996-02-29');
UPDATE stock SET id = 9 WHERE id = 3;
-- step
-- skip: v1, v2, v4
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (3, 2, 1, 'a', 2.25, FALSE);
-- step
-- skip: v1, v2, v4
UPDATE items SET x = 2 WHERE x IS NULL;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (1, 1, 2, 'a'), (5, 0, 2, 'B');
-- step
-- skip: v2, v3
UPDATE sites SET z = 0 WHERE z = 1;
-- step
-- skip: v3, v4
UPDATE items SET x = 2 WHERE id = 2;
UPDATE items SET d = '1995-01-31' WHERE id = 4;
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v4
BEGIN;
INSERT INTO stock VALUES (-1, 3, 1, 'B', 0.5, TRUE);
-- step
-- skip: v1, v4
SAVEPOINT p;
INSERT INTO stock VALUES (5, 2, 3, 'b', 2.25, FALSE);
