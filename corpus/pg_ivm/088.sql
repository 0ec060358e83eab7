-- engine: pg_ivm
-- origin: grown
-- transitions: from_null | from_null | last_match several_tables | last_match several_tables | several_tables | several_tables | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int REFERENCES stock ON DELETE CASCADE ON UPDATE CASCADE, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (3, -1, NULL, NULL);
INSERT INTO stock VALUES (3, NULL, 0, 'b', -1.5), (2, 3, 0, 'b', 0.5), (5, 3, 3, NULL, 1.0);
INSERT INTO notes VALUES (2, -1, 1, 1, 'ab', 'B'), (4, 2, 3, NULL, 'b', NULL), (1, -1, 0, 0, 'a', 'b'), (5, 3, 2, 0, 'B', 'a'), (3, NULL, 2, 2, 'a', 'ab'), (7, -1, 3, 3, 'B', 'b'), (9, 2, 3, 2, NULL, 'b');
-- view v1
SELECT notes.sid - 2 AS sid, tag, nid FROM notes;
-- view v2
SELECT x, max(f) AS c1, k FROM stock GROUP BY x, k;
-- view v3
SELECT DISTINCT greatest(r1.k, (-1)) AS k FROM sites AS r1 JOIN notes AS r2 USING (sid);
-- view v4
SELECT DISTINCT r1.sid - 2 AS sid, r1.tag, r1.sid AS c1 FROM (SELECT r2.sid, r2.tag FROM notes AS r2 WHERE r2.body <> 'B') AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r3 WHERE r3.z = r1.sid);
-- view v5
SELECT items.k, count((coalesce(items.n, (-1.50)))) AS c1 FROM items JOIN notes AS r2 ON items.id = r2.sid JOIN notes AS r3 ON r2.u <> r3.u GROUP BY items.k;
-- view v6
SELECT r1.sid - 2 AS sid, tag, rent, u, k FROM notes AS r1 RIGHT JOIN sites AS r2 ON u = k;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE notes SET tag = 'B' WHERE nid = 9;
-- step
-- skip: v2, v3, v6
UPDATE notes SET sid = 3 WHERE nid = 3;
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v3, v4, v5, v6
DELETE FROM notes WHERE nid = 3;
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO stock VALUES (7, NULL, 1, 'B', 1.0);
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO notes VALUES (6, 1, 1, 2, 'B', 'B');
-- step
-- skip: v3, v4, v5, v6
UPDATE stock SET x = NULL WHERE id = 2;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO notes VALUES (8, 3, 0, 3, 'ab', NULL);
-- step
-- skip: v2, v3, v5, v6
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO notes VALUES (6, 1, 1, 2, 'B', 'B');
-- step
-- skip: v3, v4, v5, v6
BEGIN;
INSERT INTO notes VALUES (11, -1, -1, -1, 'b', 'ab');
-- step
-- skip: v2, v3, v4, v5, v6
INSERT INTO notes VALUES (3, 3, 0, 3, 'ab', NULL);
-- step
-- skip: v1, v2, v5
COMMIT;
BEGIN;
INSERT INTO sites VALUES (3, 1, 3, 1.00, 0);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO notes VALUES (14, 2, 1, 2, 'ab', 'B');
-- step
-- skip: v1, v2, v5
SAVEPOINT p;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (6, NULL, -1, 'B', 2.25), (-1, 2, 3, 'b', NULL), (1, 5, -1, 'B', 1.0);
-- step
-- skip: v1, v2, v3, v5
-- refresh
RELEASE p;
INSERT INTO sites VALUES (4, 3, -1, 10.00, NULL);
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (10, 4, 1, 2, 'b', 'B');
-- step
-- skip: v2, v3, v4, v5
COMMIT;
-- step
-- skip: v1, v2, v3
COPY sites FROM STDIN (FORMAT csv);
-- copy: -1,3,4,0.00,-1
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET rent = NULL WHERE sid = 4;
-- step
-- skip: v2, v3, v5
UPDATE notes SET sid = 3 WHERE nid = 7;
-- step
-- skip: v2, v3, v4, v5
MERGE INTO notes USING (VALUES (CAST(14 AS int), CAST(NULL AS int), CAST(1 AS int), CAST(2 AS int), CAST('ab' AS text), CAST('B' AS text)), (-1, 1, 3, 3, 'B', NULL)) AS new_rows(nid, sid, u, w, tag, body) ON notes.nid = new_rows.nid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.u, new_rows.w, new_rows.tag, new_rows.body);
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM stock WHERE id = -1;
