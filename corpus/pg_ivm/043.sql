-- engine: pg_ivm
-- origin: grown
-- transitions: | extreme_removed several_tables to_null | extreme_removed several_tables to_null | extreme_removed several_tables to_null | to_null | to_null | to_null | from_null to_null |  | extreme_removed | extreme_removed | extreme_removed rollback | extreme_removed rollback |  | from_null to_null | from_null to_null | from_null to_null | to_null | key_changed |  |  | to_null | to_null |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
INSERT INTO items VALUES (1, NULL, 'ab'), (3, 0, 'ab');
INSERT INTO stock VALUES (1, 2, 2, 'B');
INSERT INTO sites VALUES (2, 3, 'a'), (1, 0, 'ab'), (0, 2, 'b');
INSERT INTO notes VALUES (1, 2, 1, 1, 'b'), (4, 1, 2, 2, 'ab'), (5, NULL, 1, 3, 'ab'), (6, 3, 3, -1, 'ab'), (7, 2, 2, 2, 'ab');
-- view v1
SELECT DISTINCT nid, u, notes.tag || 'ab' AS tag FROM notes WHERE notes.tag IS DISTINCT FROM 'B';
-- view v2
SELECT DISTINCT r1.k, r1.s FROM items AS r1 CROSS JOIN stock AS r2;
-- view v4
SELECT w, max(tag) AS c1 FROM notes GROUP BY w;
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (9, 1, NULL, 1, 'ab');
-- step
-- skip: v1, v4
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v2
UPDATE items SET s = NULL WHERE id = 3;
DELETE FROM notes WHERE nid = 6;
-- step
DELETE FROM sites WHERE sid = 0;
INSERT INTO sites VALUES (0, 2, 'b');
BEGIN;
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1
UPDATE notes SET w = NULL WHERE nid = 4;
-- step
-- skip: v2
INSERT INTO notes VALUES (5, 1, 2, NULL, 'ab');
-- step
-- skip: v1, v4
COMMIT;
UPDATE items SET k = 0 WHERE id = 1;
UPDATE notes SET u = u + -1 WHERE nid = 9;
-- step
-- skip: v2
INSERT INTO notes VALUES (2, 2, -1, -1, 'a');
-- step
-- skip: v2
DELETE FROM notes WHERE tag = 'ab';
-- step
-- skip: v2
INSERT INTO notes VALUES (4, 1, 2, NULL, 'ab'), (9, 1, NULL, 1, 'ab'), (5, 1, 2, NULL, 'ab');
-- step
-- skip: v2
BEGIN;
DELETE FROM notes WHERE u = -1;
-- step
ROLLBACK;
MERGE INTO notes USING (VALUES (CAST(9 AS int), CAST(1 AS int), CAST(NULL AS int), CAST(0 AS int), CAST('ab' AS text)), (0, -1, NULL, 2, NULL)) AS new_rows(nid, sid, u, w, tag) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET w = new_rows.w WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.tag);
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (2, 3, 0, 'b');
-- step
-- skip: v2
UPDATE stock SET k = 1 WHERE id = 2;
UPDATE stock SET k = 2 WHERE id = 2;
UPDATE stock SET k = NULL WHERE id = 2;
-- step
-- skip: v2, v4
UPDATE stock SET k = -1 WHERE id = 2;
UPDATE stock SET k = 3 WHERE id = 2;
UPDATE stock SET k = 3 WHERE id = 2;
-- step
-- skip: v1, v4
UPDATE stock SET k = 3 WHERE id = 2;
UPDATE stock SET k = -1 WHERE id = 2;
-- step
-- skip: v2, v4
UPDATE notes SET tag = NULL WHERE nid = 5;
-- step
-- skip: v4
UPDATE notes SET nid = 8 WHERE nid = 2;
-- step
-- skip: v2
INSERT INTO notes VALUES (-1, -1, 0, 1, 'ab'), (2, 2, 2, 2, 'b'), (6, 1, 3, 3, 'b'), (3, 1, 1, 1, 'b');
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (12, 2, -1, NULL, NULL);
-- step
-- skip: v1, v2, v4
UPDATE stock SET k = 1 WHERE id = 2;
UPDATE stock SET s = NULL WHERE s = 'b';
-- step
-- refresh
DELETE FROM notes WHERE sid = 1;
-- step
-- skip: v2
INSERT INTO notes VALUES (4, 1, 2, NULL, 'ab'), (9, 1, NULL, 0, 'ab'), (5, 1, 2, NULL, NULL), (6, 1, 3, 3, 'b'), (3, 1, 1, 1, 'b');
