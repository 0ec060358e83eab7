-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: last_match several_tables to_null truncate |  | first_match from_null last_match several_tables | first_match last_match several_tables | to_null | rollback | first_match | key_changed to_null | first_match from_null | last_match to_null | first_match several_tables | first_match from_null last_match to_null | first_match last_match | last_match | first_match several_tables | first_match last_match | first_match last_match | key_changed several_tables to_null | first_match | last_match to_null | from_null | first_match several_tables | several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
INSERT INTO items VALUES (4, 2, 'b'), (1, 3, 'a');
INSERT INTO sites VALUES (2, 3, 4), (4, 3, 4), (6, 0, 1);
-- view v1 AUTO
SELECT sid, k FROM (SELECT sid, k FROM sites AS r2 WHERE EXISTS(SELECT 1 FROM items AS r3 WHERE id = y)) AS r1;
-- step
DELETE FROM items WHERE id = 4;
UPDATE sites SET k = 2 WHERE sid = 2;
TRUNCATE sites;
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(NULL AS int), CAST('a' AS text)), (5, 3, 'a')) AS new_rows(id, k, s) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.s);
-- step
UPDATE items SET k = 2 WHERE id = 5;
UPDATE items SET k = -1 WHERE k = 2;
-- step
UPDATE items SET k = -1 WHERE k IS NULL;
INSERT INTO items VALUES (2, 3, 'ab');
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (3, NULL, 'a'), (6, NULL, 'B'), (1, NULL, 'ab'), (4, NULL, 'B');
UPDATE items SET k = 1 WHERE id BETWEEN 4 AND 6;
INSERT INTO items VALUES (7, NULL, 'B');
INSERT INTO sites VALUES (2, 2, 7);
DELETE FROM sites WHERE sid = 2;
UPDATE items SET k = 3 WHERE id = 7;
DELETE FROM items WHERE id = 4;
BEGIN;
UPDATE items SET k = -1 WHERE k = 3;
INSERT INTO sites VALUES (2, 1, 8);
INSERT INTO items VALUES (8, NULL, 'B');
-- step
UPDATE sites SET y = 6 WHERE y = 8;
ROLLBACK;
-- step
DELETE FROM items WHERE id = 6;
BEGIN;
DELETE FROM items WHERE id = 1;
DELETE FROM items WHERE k IS NULL;
UPDATE items SET k = NULL WHERE id = 5;
ROLLBACK;
-- step
BEGIN;
UPDATE items SET k = 0 WHERE k = 3;
UPDATE items SET k = 2 WHERE id = 2;
-- refresh
ROLLBACK;
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO sites VALUES (3, 1, 3);
-- step
UPDATE items SET k = 3 WHERE id = 5;
UPDATE items SET k = -1 WHERE k = 3;
UPDATE items SET k = NULL WHERE id = 5;
UPDATE sites SET sid = 5 WHERE sid = 3;
-- step
DELETE FROM items WHERE id = 7;
INSERT INTO items VALUES (7, 0, 'B');
UPDATE items SET k = -1 WHERE id = 3;
INSERT INTO sites VALUES (1, 1, 5);
-- step
UPDATE sites SET y = NULL WHERE sid = 5;
-- step
INSERT INTO items VALUES (6, 3, 'b');
INSERT INTO sites VALUES (3, 0, 6);
DELETE FROM items WHERE id = 3;
INSERT INTO sites VALUES (7, 1, 1);
INSERT INTO items VALUES (1, 3, 'a');
-- step
UPDATE items SET k = 1 WHERE id = 5;
UPDATE items SET k = NULL WHERE id = 7;
INSERT INTO items VALUES (3, NULL, 'b');
UPDATE items SET k = 0 WHERE id = 7;
DELETE FROM items WHERE k = 3;
-- step
INSERT INTO items VALUES (6, 3, 'b'), (1, 3, 'a');
-- step
DELETE FROM items WHERE id = 5;
DELETE FROM items WHERE k = 0;
-- step
INSERT INTO sites VALUES (4, 1, 2);
INSERT INTO items VALUES (8, NULL, 'b');
-- step
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (1, 3, 'a');
-- step
UPDATE sites SET sid = 2 WHERE sid = 5;
UPDATE items SET k = NULL WHERE id = 6;
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(2 AS int), CAST(6 AS int)), (6, NULL, 1)) AS new_rows(sid, k, y) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y);
-- step
INSERT INTO sites VALUES (9, 3, 6);
UPDATE sites SET y = 1 WHERE sid = 3;
INSERT INTO sites VALUES (10, 0, 2), (11, NULL, 3), (8, 1, 6);
-- step
INSERT INTO sites VALUES (14, 1, 5);
DELETE FROM sites WHERE sid = 14;
UPDATE items SET k = NULL WHERE id = 1;
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO sites VALUES (2, 1, 2), (14, 2, 1) ON CONFLICT (sid) DO UPDATE SET y = excluded.y;
DELETE FROM sites WHERE sid = 7;
-- step
DELETE FROM items WHERE id = 8;
INSERT INTO items VALUES (8, NULL, 'b');
INSERT INTO sites VALUES (7, -1, 1);
INSERT INTO items VALUES (1, 1, 'B');
-- step
BEGIN;
DELETE FROM sites WHERE sid = 14;
UPDATE items SET k = 2 WHERE id = 1;
DELETE FROM sites WHERE k = -1;
COMMIT;
-- step
DELETE FROM sites WHERE sid = 3;
UPDATE items SET k = 2 WHERE id = 6;
