-- engine: pg_ivm
-- origin: grown
-- transitions: from_null several_tables | from_null several_tables | extreme_removed several_tables to_null | extreme_removed several_tables to_null | several_tables | first_match several_tables | extreme_removed first_match several_tables | extreme_removed |  | several_tables | several_tables | several_tables |  | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | extreme_removed several_tables | extreme_removed several_tables |  |  | several_tables | several_tables | several_tables
-- setup
CREATE TABLE items (id int, k int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text, body text);
INSERT INTO items VALUES (3, 2, 'a', 2.25, '1995-03-01'), (1, 0, 'B', 0.50, '1995-01-31');
INSERT INTO stock VALUES (2, 1, 'a', -1.5), (3, 2, 'b', 1.0);
INSERT INTO sites VALUES (1, -1, -1.50, NULL), (5, -2, -1.50, 1);
INSERT INTO notes VALUES (1, 2, 2, NULL, 'b'), (4, 2, NULL, 'b', 'ab'), (3, 2, NULL, 'B', 'B'), (2, 1, NULL, 'B', 'a');
-- view v1
SELECT r1.rent, r2.big FROM sites AS r1 JOIN sites AS r2 ON r1.sid = r2.sid AND (r2.k <= (-1));
-- view v2
SELECT rent, avg(rent) AS c1 FROM sites GROUP BY rent;
-- view v3
SELECT s, avg(k) AS c1, min(n) AS c2 FROM items GROUP BY s;
-- view v4
WITH w1 AS (SELECT r3.nid, r3.sid, r3.w, r3.tag FROM notes AS r3 WHERE r3.w IS NULL) SELECT r1.nid, r1.sid FROM w1 AS r1 WHERE EXISTS(SELECT 1 FROM notes AS r2 WHERE r2.tag NOT IN ('B', 'b') AND r2.sid = r1.sid AND r2.w = r1.sid);
-- view v5
SELECT k, count(*) AS c1, count(*) AS c2 FROM items GROUP BY k;
-- view v6
SELECT k, min(f) AS c1 FROM (SELECT id, k, s, f FROM stock) AS r2 GROUP BY k;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO notes VALUES (7, 2, 2, NULL, 'ab'), (5, 2, NULL, 'a', 'B');
INSERT INTO items VALUES (4, 2, 'b', NULL, '1996-02-29');
-- step
-- skip: v2, v4, v5, v6
WITH written1 AS (UPDATE items SET n = -1.50 WHERE id = 4 RETURNING 1) UPDATE sites SET k = 1 WHERE sid = 1;
-- step
-- skip: v1, v4, v6
INSERT INTO stock VALUES (4, 2, 'b', 1.0);
DELETE FROM items WHERE k = 2;
-- step
-- skip: v1, v2, v4
UPDATE items SET id = NULL WHERE id = 1;
INSERT INTO items VALUES (2, 1, NULL, 0.50, '1995-03-01');
-- step
-- skip: v1, v2, v4, v6
MERGE INTO notes USING (VALUES (CAST(2 AS int), CAST(1 AS int), CAST(NULL AS int), CAST('B' AS text), CAST('a' AS text)), (8, 1, NULL, 'b', 'ab')) AS new_rows(nid, sid, w, tag, body) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET w = new_rows.w WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.w, new_rows.tag, new_rows.body);
INSERT INTO items VALUES (5, 2, 'a', 0.50, NULL);
-- step
-- skip: v1, v2, v4, v6
BEGIN;
INSERT INTO notes VALUES (6, 0, 2, 'B', 'B');
DELETE FROM items WHERE id BETWEEN 2 AND 5;
-- step
-- skip: v1, v2, v3, v4, v5
COMMIT;
DELETE FROM stock WHERE f = -1.5;
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (2, 1, 'a', -1.5);
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (5, 2, 'ab', 0.00, NULL), (5, 0, 'ab', 0.50, '1995-03-01'), (5, NULL, 'B', -1.50, '1995-03-01');
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE sites SET big = -1 WHERE sid = 5;
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (8, 2, 'B', -1.50, '1995-01-31');
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM notes WHERE tag = 'B';
DELETE FROM items WHERE k IS NULL;
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO items VALUES (5, NULL, 'B', -1.50, '1995-03-01');
-- step
-- skip: v2, v4, v6
UPDATE items SET k = 0 WHERE id = 5;
-- step
-- skip: v1, v4, v6
WITH written1 AS (INSERT INTO sites VALUES (2, 2, 10.00, -1), (3, 0, 10.00, 0) RETURNING 1), written2 AS (INSERT INTO items VALUES (1, 3, 'B', 1.00, '1996-02-29'), (8, 0, 'B', 1.00, '1995-01-31') RETURNING 1), written3 AS (UPDATE notes SET sid = NULL WHERE nid = 1 RETURNING 1) INSERT INTO notes VALUES (-1, NULL, -1, 'B', NULL);
-- step
-- skip: v1, v2, v3, v4
UPDATE stock SET k = 0 WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v1, v2, v4, v6
DELETE FROM items;
-- step
-- skip: v3, v4, v5, v6
UPDATE sites SET rent = 2.25 WHERE sid = 5;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO items VALUES (4, -1, NULL, 2.25, '1995-01-31');
-- step
-- skip: v2, v3, v4, v5
UPDATE sites SET k = 3 WHERE k = -2;
-- step
-- skip: v2, v3, v4, v5, v6
BEGIN;
UPDATE sites SET big = 2 WHERE sid = 5;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO stock VALUES (5, -1, NULL, 2.25), (1, 3, 'B', 0.5);
-- step
-- skip: v2, v3, v4, v5, v6
COMMIT;
