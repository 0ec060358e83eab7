-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | several_tables | several_tables | several_tables | several_tables |  | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | last_match | key_changed | key_changed | first_match key_changed |  | to_null | to_null | several_tables | several_tables | several_tables |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO sites VALUES (2, 2, 0), (4, 1, -1), (5, 0, 0);
INSERT INTO notes VALUES (2, 1, 2, 2, 'b', 'B'), (1, 0, 1, 2, 'b', 'a'), (3, NULL, 3, -1, 'ab', 'b'), (4, 2, 2, 3, NULL, NULL), (5, 0, 1, 2, 'ab', 'B');
-- view v2
SELECT DISTINCT k FROM stock;
-- view v3
SELECT DISTINCT nid, r1.sid, tag, big FROM notes AS r1 FULL JOIN sites AS r2 ON r1.sid = big;
-- view v4
SELECT nid, u, tag FROM (SELECT nid, u, notes.tag || 'ab' AS tag FROM notes) AS r2;
-- step
-- skip: v2
INSERT INTO notes VALUES (7, NULL, 0, -1, 'ab', 'ab');
-- step
-- skip: v2
INSERT INTO notes VALUES (9, 0, 1, 0, NULL, 'a');
-- step
-- skip: v2
INSERT INTO notes VALUES (10, 3, 3, 2, 'ab', 'b');
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 10;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (2, NULL, FALSE);
-- step
-- skip: v3, v4
DELETE FROM stock;
-- step
DELETE FROM sites WHERE sid = 2;
DELETE FROM notes WHERE nid = 9;
-- step
-- skip: v2
INSERT INTO notes VALUES (6, NULL, 0, -1, 'ab', 'ab');
-- step
-- skip: v2
DELETE FROM notes WHERE body IS NULL;
-- step
-- skip: v2
MERGE INTO notes USING (VALUES (CAST(3 AS int), CAST(2 AS int), CAST(3 AS int), CAST(-1 AS int), CAST('ab' AS text), CAST('b' AS text)), (9, 0, NULL, -1, 'B', 'B')) AS new_rows(nid, sid, u, w, tag, body) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET sid = new_rows.sid WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.tag, new_rows.body);
-- step
-- skip: v2
INSERT INTO sites VALUES (2, 0, -1);
-- step
-- skip: v2
INSERT INTO notes VALUES (10, -1, 2, 1, 'ab', 'B');
-- step
-- skip: v2, v4
DELETE FROM sites WHERE big = 0;
-- step
-- skip: v2
INSERT INTO notes VALUES (12, 1, 2, 2, 'b', 'B');
-- step
-- skip: v2
UPDATE notes SET nid = 8 WHERE nid = 9;
-- step
-- skip: v2, v4
UPDATE notes SET body = 'b' WHERE nid = 2;
UPDATE notes SET body = 'B' WHERE nid = 2;
UPDATE notes SET body = 'a' WHERE nid = 2;
INSERT INTO sites VALUES (5, 3, 1);
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 12;
-- step
UPDATE notes SET tag = NULL WHERE nid = 2;
-- step
-- skip: v2
-- refresh
INSERT INTO notes VALUES (11, NULL, 0, 3, 'ab', NULL);
-- step
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (6, NULL, NULL);
-- step
-- skip: v2
UPDATE sites SET big = 1 WHERE k = 0;
INSERT INTO notes VALUES (6, NULL, 0, -1, 'a', NULL);
-- step
-- skip: v2, v4
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v4
INSERT INTO sites VALUES (6, NULL, NULL);
