-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | several_tables | several_tables |  |  |  | several_tables | several_tables |  |  | extreme_removed | extreme_removed | extreme_removed |  | extreme_removed several_tables | extreme_removed several_tables |  |  |  | last_match rollback | last_match rollback | last_match rollback | last_match | last_match |  | last_match several_tables | last_match several_tables | last_match | extreme_removed | extreme_removed | extreme_removed | first_match | first_match | first_match | key_changed several_tables | key_changed several_tables | key_changed several_tables |  |  |  |  |  |  | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables |  |  |  |  | key_changed | key_changed | several_tables | several_tables | first_match last_match | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match key_changed | first_match key_changed
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int CHECK (z <> -7), city text, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int CHECK (w <> -7), tag text, body text);
INSERT INTO stock VALUES (4, 1, 1, 'a', -1.5);
INSERT INTO sites VALUES (2, 2, 1, 2, 'B', 2.25), (1, 2, 2, 1, 'a', 2.25), (3, 2, 2, 1, 'ab', 10.00), (7, 1, -1, 3, 'B', 1.00), (5, -1, 1, 2, 'b', 2.25);
INSERT INTO notes VALUES (2, 0, 3, 1, 'ab', 'b'), (5, 2, 1, 0, 'B', 'b'), (3, 3, -1, 2, 'B', 'ab');
-- view v1
SELECT tag, max((SUBSTRING(upper(body) FROM 1 FOR 1))) AS c1 FROM notes GROUP BY tag;
-- view v3
SELECT id, k, x FROM stock WHERE (s || 'a') > 'B';
-- view v4
SELECT k, sum(rent) AS c1 FROM sites GROUP BY k;
-- view v5
SELECT DISTINCT z FROM sites;
-- view v6
SELECT w, sum(sid) AS c1 FROM notes GROUP BY w;
-- step
-- skip: v3, v6
DELETE FROM sites WHERE sid = 8;
INSERT INTO sites VALUES (9, 3, 1, 0, 'b', -1.50);
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET w = 3 WHERE tag = 'ab';
-- step
-- skip: v3, v4, v5
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3, v5, v6
MERGE INTO sites USING (VALUES (CAST(1 AS int), CAST(2 AS int), CAST(1 AS int), CAST(1 AS int), CAST('a' AS text), CAST(2.25 AS numeric(9, 2))), (10, 2, 3, 1, 'b', -1.50)) AS new_rows(sid, k, y, z, city, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.city, new_rows.rent);
-- step
-- skip: v1, v4, v5
UPDATE stock SET x = -1 WHERE x = 1;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (1, 2, 1, 2, 'ab', 'b');
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET rent = rent WHERE sid = 1;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM stock WHERE x = -1;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (11, 1, 0, 0, 'b', 0.00);
-- step
-- skip: v4, v5
BEGIN;
INSERT INTO notes VALUES (2, 0, 2, 1, 'b', 'a');
-- step
-- skip: v1, v4, v5, v6
COMMIT;
-- step
-- skip: v3, v4, v5
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET w = -1 WHERE nid = 5;
-- step
-- skip: v1, v3, v5
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid BETWEEN 2 AND 3;
-- step
-- skip: v3, v4, v5
DELETE FROM notes WHERE body = 'b';
-- step
-- skip: v1, v3, v4, v6
DELETE FROM sites WHERE y = 0;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (3, 2, 3, 1, 'b', -1.50);
-- step
-- skip: v1, v3, v5
BEGIN;
INSERT INTO sites VALUES (6, 1, 1, 3, 'b', 2.25);
-- step
-- skip: v1, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v6
BEGIN;
DELETE FROM sites WHERE sid = 9;
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (9, 1, 1, 1, 'b', 1.00);
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE sites SET z = z + -1 WHERE sid = 11;
UPDATE sites SET y = y + 1 WHERE sid = 6;
-- step
-- skip: v1, v3, v6
DELETE FROM sites WHERE sid = 9;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE y = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (3, 0, 2, 'b', 0.5);
-- step
-- skip: v3, v6
DELETE FROM sites WHERE y = 2;
-- step
-- skip: v1, v3, v6
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (3, -1, 3, 3, 'B', 'B');
-- step
-- skip: v3, v4, v5
DELETE FROM notes WHERE w = 3;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (2, 3, 2, 2, 'ab', 'a');
-- step
-- skip: v1, v3, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (1, 3, 3, -1, 'a', 0.50), (4, 3, 3, 3, 'ab', 10.00);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (4, 3, 3, 3, 'ab', 10.00), (3, 2, 2, 3, 'b', 0.50) ON CONFLICT (sid) DO UPDATE SET rent = excluded.rent;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v3, v4, v6
UPDATE notes SET nid = 5 WHERE nid = 2;
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (5, 2, 3, 1, 'a', 2.25);
-- step
-- skip: v1, v3, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (5, 2, 3, 3, 'a', 2.25);
-- step
-- fails
INSERT INTO sites VALUES (2, 3, -1, 3, 'a', 2.25), (3, 3, 1, 1, 'a', 0.50), (1, 3, 3, -1, 'a', 0.50);
-- step
-- skip: v1, v4, v5
UPDATE notes SET sid = 0 WHERE nid = 5;
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET sid = 3 WHERE nid = 5;
-- step
-- skip: v1, v4, v5
-- repair: v4
-- step
-- skip: v1, v4, v5, v6
MERGE INTO stock USING (VALUES (CAST(3 AS int), CAST(0 AS int), CAST(2 AS int), CAST('B' AS text), CAST(0.5 AS float8)), (2, 2, 1, 'B', -1.5)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
-- skip: v1, v3, v5, v6
INSERT INTO sites VALUES (2, 3, 1, 3, 'B', 1.00), (6, 2, 2, 3, 'b', 0.50);
-- step
-- skip: v3, v4, v5
UPDATE notes SET body = 'B', sid = 2 WHERE nid = 5;
-- step
-- skip: v1, v5, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v5, v6
INSERT INTO stock VALUES (2, 2, 1, 'B', -1.5);
-- step
-- skip: v4, v5, v6
UPDATE stock SET x = 2 WHERE id = 2;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (9, 1, 0, 0, 'ab', 0.50), (3, 1, 1, 3, 'b', 10.00), (8, 1, 0, 3, 'a', 10.00);
-- step
-- skip: v1, v3, v4, v6
UPDATE sites SET sid = 7 WHERE sid = 5;
-- step
-- skip: v1, v3, v5
INSERT INTO notes VALUES (2, -1, 1, 0, 'ab', 'a');
-- step
-- skip: v1, v3, v5, v6
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v1, v3, v4, v6
UPDATE sites SET z = 2 WHERE sid = 1;
-- step
-- skip: v1, v3, v4, v6
UPDATE sites SET z = -1 WHERE sid = 1;
-- step
-- skip: v1, v3, v4, v6
UPDATE sites SET z = 0 WHERE sid = 1;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (6, 2, 1, 2, 'b', 'b');
-- step
-- skip: v3, v4, v6
UPDATE sites SET z = 1 WHERE sid = 7;
-- step
-- skip: v1, v3, v6
INSERT INTO sites VALUES (10, 0, 3, 3, 'ab', 0.50);
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET sid = 5 WHERE sid = 7;
