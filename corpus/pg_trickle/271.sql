-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: key_changed to_null | first_match | first_match rollback several_tables | first_match last_match |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
INSERT INTO items VALUES (6, 0, 2), (5, 2, 2);
INSERT INTO sites VALUES (3, 2, 3, 0), (2, NULL, 1, 1), (1, NULL, 2, -1), (6, 2, 6, 2);
-- view v1 AUTO
SELECT r1.sid, r1.k, r1.y, r1.z FROM sites AS r1 WHERE NOT EXISTS(SELECT 1 FROM items AS r2 WHERE r2.id = r1.sid AND r2.id = r1.y);
-- step
UPDATE sites SET z = NULL WHERE sid = 6;
UPDATE sites SET sid = 4 WHERE sid = 2;
INSERT INTO sites VALUES (2, 3, 1, 3);
-- step
INSERT INTO sites SELECT g % 1000000, g % 17, g % 21, g % 25 FROM generate_series(1000, 1199) AS numbers(g);
-- step
BEGIN;
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,-1,2
-- copy: 1,2,0
INSERT INTO sites VALUES (163, NULL, 1, NULL), (34, 2, 2, -1), (5, 2, -1, -1);
-- refresh
ROLLBACK;
-- step
DELETE FROM items WHERE id = 6;
INSERT INTO items VALUES (1, 2, 2);
-- step
MERGE INTO sites USING (VALUES (CAST(1192 AS int), CAST(0 AS int), CAST(16 AS int), CAST(17 AS int)), (125, 0, 0, 3)) AS new_rows(sid, k, y, z) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z);
