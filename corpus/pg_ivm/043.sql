-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match | first_match | first_match last_match | first_match last_match |  |  | first_match | first_match | last_match | last_match | first_match last_match to_null | first_match last_match to_null | first_match several_tables | first_match several_tables |  | several_tables | several_tables |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match | to_null |  |  |  | last_match
-- setup
CREATE TABLE items (id int, k int, x int, s text, PRIMARY KEY (id, x));
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int, z int, city text);
CREATE TABLE notes (nid int, sid int, w int, body text, PRIMARY KEY (nid, sid));
INSERT INTO items VALUES (3, 3, 2, NULL);
INSERT INTO stock VALUES (2, 3, NULL, 'ab', -1.5, TRUE), (2, 3, 1, 'B', -1.5, NULL), (2, NULL, 3, 'a', 1.0, NULL), (1, 3, NULL, 'b', 0.5, TRUE), (2, 3, 1, 'B', -1.5, NULL);
INSERT INTO sites VALUES (4, 0, NULL, 2, 'a'), (3, 1, 2, 1, 'B'), (3, 2, 4, 2, 'ab'), (4, 0, NULL, 2, 'a');
INSERT INTO notes VALUES (4, 2, 2, 'B'), (2, 4, 2, 'b'), (3, 2, -1, 'ab');
-- view v1
SELECT x, s, f, id, z FROM stock AS r1 FULL JOIN sites AS r2 ON id = z;
-- view v2
WITH w1 AS (SELECT sid, w FROM notes) SELECT DISTINCT sid, w FROM w1;
-- view v3
SELECT r1.nid, r2.nid AS r2_nid, r1.sid, r1.body FROM notes AS r1 JOIN notes AS r2 ON r1.sid = r2.nid;
-- view v4
SELECT r1.k, f, r2.id FROM stock AS r1 LEFT JOIN items AS r2 ON r1.k = r2.id;
-- view v5
WITH w1 AS (SELECT r1.f, r2.x FROM stock AS r1 CROSS JOIN items AS r2 WHERE coalesce(r1.ok, ((r1.x <> 2) = FALSE)) AND r1.x IN ((-1), 3)) SELECT r3.f, r3.x FROM w1 AS r3 WHERE coalesce(((r3.x > 1) OR (r3.x > (-1))), TRUE);
-- view v6
SELECT r1.z, r1.city, r2.body, r1.y, r2.sid FROM sites AS r1 LEFT JOIN notes AS r2 ON r1.y = r2.sid;
-- step
-- skip: v1, v5
DELETE FROM notes WHERE w = -1;
-- step
-- skip: v1, v4, v5, v6
MERGE INTO notes USING (VALUES (CAST(4 AS int), CAST(2 AS int), CAST(0 AS int), CAST('B' AS text)), (4, 6, 2, 'a')) AS new_rows(nid, sid, w, body) ON notes.nid = new_rows.nid AND notes.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET w = new_rows.w WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.w, new_rows.body);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (1, 1, 1, 'ab'), (1, 6, 0, 'a');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM stock WHERE ok = TRUE;
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (2, 3, NULL, 'ab', -1.5, TRUE), (1, 3, NULL, 'b', 0.5, TRUE);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (2, 8, 0, 'B');
-- step
-- skip: v4, v5, v6
DELETE FROM notes WHERE nid = 1 AND sid = 6;
-- step
-- skip: v1, v4, v6
DELETE FROM notes WHERE nid = 1 AND sid = 1;
-- step
-- skip: v1, v5
INSERT INTO notes VALUES (1, 1, 1, 'ab');
-- step
-- skip: v2, v3, v5, v6
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v2, v4, v5
DELETE FROM sites WHERE z = 2;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE sites SET y = y + -1 WHERE sid = 3;
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE sites SET city = NULL WHERE city = 'B';
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (2, 3, 2, 'B', -1.5, TRUE);
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO items VALUES (3, 2, 5, 'ab');
-- step
-- skip: v1, v4, v5, v6
DELETE FROM notes WHERE sid = 6;
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (2, 1, -1, 'B');
-- step
-- skip: v1, v2, v3
DELETE FROM items WHERE id = 3 AND x = 2;
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE nid BETWEEN 2 AND 4;
-- step
-- skip: v2, v3, v4, v5
INSERT INTO sites VALUES (3, 1, 1, 2, 'ab');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (4, 1, -1, 'ab');
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO items VALUES (3, 3, 1, 'b');
-- step
-- skip: v2, v3, v5, v6
INSERT INTO stock VALUES (NULL, 3, 1, 'a', 0.5, TRUE);
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE nid = 1 AND sid = 1;
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE nid = 4 AND sid = 1;
-- step
-- skip: v2, v3, v6
INSERT INTO stock VALUES (NULL, 1, -1, 'B', 1.0, TRUE);
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO items VALUES (2, 3, 6, 'a');
-- step
-- skip: v1, v4, v5
INSERT INTO notes VALUES (2, 1, 2, 'a'), (4, 2, 0, 'a');
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (1, 2, NULL, 'ab');
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE sites SET k = NULL WHERE y = 1;
-- step
-- skip: v2, v3, v5, v6
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v5, v6
INSERT INTO notes VALUES (1, 7, NULL, 'ab');
-- step
-- skip: v2, v3, v4, v5
UPDATE items SET k = 1 WHERE id = 2 AND x = 6;
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET body = body WHERE nid = 1 AND sid = 7;
-- refresh
DELETE FROM sites WHERE sid = 3;
