-- engine: pg_ivm
-- origin: grown
-- transitions: key_changed | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | from_null |  | first_match | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match key_changed | first_match | last_match | first_match last_match | first_match last_match | first_match last_match |  | first_match last_match | first_match last_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match | first_match last_match rollback several_tables truncate | first_match last_match rollback several_tables truncate | first_match last_match rollback several_tables truncate | first_match last_match rollback several_tables truncate | extreme_removed last_match several_tables truncate | first_match | last_match | extreme_removed first_match last_match several_tables | extreme_removed first_match last_match several_tables | first_match |  | first_match several_tables | first_match several_tables | first_match several_tables |  |  |  |  |
-- setup
CREATE TABLE items (id int, k int, x int, d date);
CREATE TABLE stock (id int, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, body text);
INSERT INTO items VALUES (NULL, 0, NULL, '1995-03-01'), (1, 3, 0, '1996-02-29'), (2, 3, 2, '1995-03-01'), (1, 1, 1, '1995-01-31'), (3, 1, 1, NULL), (NULL, 0, NULL, '1995-03-01');
INSERT INTO stock VALUES (3, 1, 0), (1, 3, 1), (3, 1, 0);
INSERT INTO sites VALUES (4, 1, 2, -1, 0.00), (2, -1, NULL, 2, 2.25), (6, 1, 0, 2, 0.50), (1, 0, 0, 2, 2.25), (7, 1, NULL, 3, 0.50), (3, NULL, -1, 1, 10.00), (0, 0, 3, NULL, 1.00);
INSERT INTO notes VALUES (3, 4, 2, 1, 'ab'), (1, 1, NULL, 1, 'a');
-- view v2
SELECT r1.y, min(r1.rent) AS c2 FROM sites AS r1 GROUP BY r1.y;
-- view v3
SELECT r1.y, min(r1.rent) AS c1 FROM sites AS r1 JOIN notes AS r2 ON r1.z = r2.u GROUP BY r1.y;
-- view v4
SELECT DISTINCT r1.k, count(r1.k) AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.id = r2.id JOIN (SELECT r3.id, r3.k FROM items AS r3) AS r4 ON r2.id = r4.id AND r2.k = r4.k JOIN (SELECT r5.k, r5.x FROM items AS r5) AS r6 ON r4.k = r6.k GROUP BY r1.k;
-- view v5
SELECT r1.y, min(r1.rent) AS c1 FROM sites AS r1 JOIN notes AS r2 ON r1.k < r2.w GROUP BY r1.y;
-- step
-- skip: v2, v3, v5
UPDATE sites SET sid = 5 WHERE sid = 6;
-- step
-- skip: v2, v4
UPDATE sites SET y = 3 WHERE sid = 2;
-- step
-- skip: v4
UPDATE sites SET y = 3 WHERE sid = 2;
UPDATE sites SET y = 1 WHERE sid = 2;
-- step
-- skip: v4
INSERT INTO sites VALUES (1, 0, 1, 2, 2.25), (11, -1, 1, 1, 1.00) ON CONFLICT (sid) DO NOTHING;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (5, 11, 2, 0, 'a');
-- step
-- skip: v2, v5
INSERT INTO sites VALUES (10, 2, 2, 2, 10.00);
-- step
-- skip: v4
UPDATE sites SET k = -1 WHERE k IS NULL;
-- step
-- skip: v4
UPDATE sites SET y = 0 WHERE sid = 0;
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (4, 7, 1, 1, 'ab');
-- step
-- skip: v2, v3, v5
INSERT INTO items VALUES (NULL, 1, 1, '1996-02-29');
-- step
-- skip: v2, v3, v5
INSERT INTO stock VALUES (3, 1, 2);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO notes VALUES (8, 12, 1, 1, 'a');
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (12, 2, 2, -1, -1.50);
-- step
-- skip: v4
UPDATE sites SET rent = NULL WHERE y = 0;
-- step
-- skip: v3, v4
UPDATE notes SET u = NULL WHERE nid = 3;
UPDATE sites SET y = 0 WHERE sid = 4;
-- step
-- skip: v4
DELETE FROM sites WHERE sid = 11;
-- step
-- skip: v2, v4, v5
INSERT INTO notes VALUES (2, 0, 3, NULL, 'ab');
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (11, 1, 2, NULL, 2.25);
INSERT INTO notes VALUES (6, 9, 3, 3, 'ab');
-- step
-- skip: v2, v4, v5
INSERT INTO sites VALUES (9, NULL, 0, 1, 2.25);
-- step
-- skip: v3, v4, v5
INSERT INTO items VALUES (10, 0, -1, '1995-03-01');
UPDATE items SET k = NULL WHERE x = -1;
-- step
-- skip: v2, v4, v5
UPDATE notes SET u = -1 WHERE nid BETWEEN 4 AND 5;
-- step
-- skip: v2, v5
UPDATE notes SET nid = 7 WHERE nid = 5;
DELETE FROM items WHERE id IS NULL;
-- step
-- skip: v2, v5
INSERT INTO items VALUES (NULL, 0, NULL, '1995-03-01'), (NULL, 0, NULL, '1995-03-01'), (NULL, 1, 1, '1996-02-29');
-- step
-- skip: v3, v5
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4, v5
DELETE FROM notes WHERE w = 1;
-- step
-- skip: v2, v4, v5
INSERT INTO notes VALUES (2, 0, 3, NULL, 'ab'), (5, 12, 2, NULL, 'B') ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v4, v5
INSERT INTO sites VALUES (8, 2, 3, 2, 0.00);
-- step
-- skip: v4, v5
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v2, v4, v5
INSERT INTO notes VALUES (2, 0, 3, NULL, 'ab');
-- step
-- skip: v2, v4, v5
UPDATE notes SET u = -1 WHERE nid = 2;
-- step
-- skip: v2, v4, v5
UPDATE notes SET u = 1 WHERE nid = 2;
-- step
-- skip: v4
UPDATE sites SET rent = NULL WHERE z = 2;
-- step
-- skip: v5
WITH written1 AS (UPDATE sites SET k = 3 WHERE sid = 7 RETURNING 1), written2 AS (UPDATE sites SET z = 2, y = 1 WHERE sid = 9 RETURNING 1), written3 AS (UPDATE items SET k = 1 WHERE k = 0 RETURNING 1) UPDATE items SET id = 6 WHERE id = 1;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (3, NULL, -1, 3, 'ab');
-- step
-- skip: v2, v4
BEGIN;
MERGE INTO sites USING (VALUES (CAST(7 AS int), CAST(3 AS int), CAST(NULL AS int), CAST(-1 AS int), CAST(0.50 AS numeric(9, 2))), (14, 1, NULL, -1, 1.00)) AS new_rows(sid, k, y, z, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET z = new_rows.z WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.rent);
-- step
-- skip: v2, v4
TRUNCATE notes;
-- step
-- refresh
ROLLBACK;
INSERT INTO notes VALUES (1, 9, 2, 3, 'b');
-- step
-- skip: v3, v4, v5
INSERT INTO sites VALUES (15, 3, 1, 2, NULL);
-- step
-- skip: v4
TRUNCATE sites, stock;
-- step
-- skip: v4
INSERT INTO sites VALUES (4, 1, NULL, 2, NULL);
-- step
-- skip: v4
DELETE FROM items WHERE id = 10;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v4
WITH written1 AS (INSERT INTO sites VALUES (1, 2, 2, 0, 2.25), (3, 1, -1, -1, 0.00) RETURNING 1), written2 AS (INSERT INTO items VALUES (10, 1, 2, '1995-03-01'), (8, 3, 0, NULL) RETURNING 1) UPDATE notes SET sid = 1, u = 3 WHERE nid = 2;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v4
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST(2 AS int), CAST(-1 AS int), CAST(0.00 AS numeric(9, 2))), (2, NULL, NULL, 2, -1.50)) AS new_rows(sid, k, y, z, rent) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.rent);
-- step
-- skip: v2, v3, v5
UPDATE items SET id = 12 WHERE id = 10;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (6, 1, 0, 1, 0.00);
-- step
-- skip: v2, v4, v5
INSERT INTO sites VALUES (7, 2, 2, 3, 1.00);
-- step
-- skip: v3, v4, v5
DELETE FROM items WHERE id = 12;
-- step
-- skip: v2, v4, v5
UPDATE notes SET w = 2 WHERE nid = 7;
-- step
-- skip: v2, v4, v5
BEGIN;
INSERT INTO sites VALUES (8, 2, 2, 3, 1.00);
UPDATE sites SET y = y WHERE sid = 6;
UPDATE sites SET k = 0 WHERE sid = 8;
COMMIT;
-- step
-- skip: v2, v3, v5
DELETE FROM sites WHERE sid = 7;
-- step
-- skip: v4
INSERT INTO sites VALUES (4, 1, 3, 2, 10.00);
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (7, 2, 1, 0, 10.00);
