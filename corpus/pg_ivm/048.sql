-- engine: pg_ivm
-- origin: grown
-- transitions: extreme_removed last_match | extreme_removed last_match |  |  |  |  |  | first_match |  |  | last_match several_tables | last_match several_tables | last_match several_tables | extreme_removed | extreme_removed |  |  |  |  | first_match |  |  |  | rollback | rollback | rollback | several_tables | several_tables |  |  |  |  | first_match several_tables | first_match several_tables | first_match several_tables | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE notes (nid int PRIMARY KEY, u int, tag text, body text);
INSERT INTO items VALUES (1, 5, 3);
INSERT INTO stock VALUES (1, 1, 1, 1.0, TRUE), (5, 3, 2, 0.5, FALSE), (4, 1, 1, 0.5, FALSE);
INSERT INTO notes VALUES (4, 1, 'a', 'B'), (5, -1, 'a', 'ab'), (3, 2, 'a', 'a');
-- view v1
SELECT u, min(body) AS c1 FROM notes AS r1 GROUP BY u;
-- view v2
SELECT nid, tag, body FROM (SELECT nid, tag, body FROM notes) AS r2 WHERE ((tag > 'ab') OR (body > 'a')) IS DISTINCT FROM (body > 'ab');
-- view v3
SELECT DISTINCT count(*) AS c1, ok FROM stock GROUP BY ok;
-- view v4
SELECT r1.k, r1.x, r2.k AS c1, r1.id FROM stock AS r1 LEFT JOIN items AS r2 ON r1.id = r2.k;
-- view v5
SELECT DISTINCT max(r1.k) AS c1 FROM stock AS r1;
-- step
-- skip: v2, v5
INSERT INTO stock VALUES (3, 3, 2, 0.5, FALSE);
-- step
-- skip: v1, v2
DELETE FROM stock WHERE ok = FALSE;
-- step
-- skip: v1, v2, v3, v5
UPDATE stock SET x = 3 WHERE id = 1;
-- step
-- skip: v1
INSERT INTO stock VALUES (2, 2, 2, 2.25, FALSE);
-- step
-- skip: v2, v4, v5
UPDATE notes SET u = 3 WHERE nid = 4;
-- step
-- skip: v1, v2, v5
UPDATE notes SET u = 3 WHERE nid = 4;
MERGE INTO stock USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(3 AS int), CAST(1.0 AS float8), CAST(FALSE AS boolean)), (4, -1, -1, 1.0, FALSE)) AS new_rows(id, k, x, f, ok) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET ok = new_rows.ok WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.f, new_rows.ok);
-- step
-- skip: v1, v5
UPDATE stock SET ok = TRUE WHERE k = -1;
-- step
-- skip: v1, v2
DELETE FROM items WHERE k = 5;
INSERT INTO items VALUES (1, 5, 3);
COPY stock FROM STDIN (FORMAT csv);
-- copy: 5,2,1,1.0,True
-- copy: 3,1,0,-1.5,False
-- copy: 7,3,3,-1.5,False
-- step
-- skip: v1, v2, v3, v4
UPDATE notes SET tag = 'ab' WHERE nid = 3;
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET ok = TRUE WHERE ok = FALSE;
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (6, 3, 1, 0.5, FALSE), (8, 2, 1, 2.25, TRUE), (10, 0, 1, 0.5, TRUE);
-- step
-- skip: v1, v2, v3, v5
UPDATE items SET k = -1 WHERE k = 5;
-- step
-- skip: v5
INSERT INTO stock VALUES (9, 2, 3, 2.25, FALSE);
-- step
-- skip: v3, v4
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v2, v3, v4, v5
DELETE FROM notes WHERE tag = 'a';
-- step
-- skip: v1, v2, v3, v5
UPDATE stock SET x = 2 WHERE id = 10;
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (5, 1, 'b', 'a');
-- step
-- skip: v1, v3, v4, v5
UPDATE notes SET tag = 'B' WHERE body = 'a';
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE u = 2;
-- step
-- skip: v1, v2, v3, v5
INSERT INTO items VALUES (3, 2, 1);
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (3, -1, 'a', 'b');
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE id = 9;
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET u = 3 WHERE nid = 3;
-- step
-- skip: v2, v3, v4, v5
BEGIN;
INSERT INTO notes VALUES (1, 3, 'ab', 'a');
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid = 5;
-- step
ROLLBACK;
INSERT INTO notes VALUES (4, 0, 'a', 'B');
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (1, 2, 'B', 'ab'), (2, 3, 'ab', 'B');
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (13, 1, 2, 0.5, FALSE);
-- step
-- skip: v2, v3, v4, v5
INSERT INTO notes VALUES (7, 1, 'ab', 'B');
-- step
-- skip: v5
DELETE FROM notes WHERE body = 'ab';
-- step
-- skip: v3, v4, v5
INSERT INTO notes VALUES (1, 2, 'B', 'ab');
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO notes VALUES (10, 0, 'B', 'ab');
-- step
-- skip: v1, v2, v3, v5
INSERT INTO items VALUES (5, 13, 2);
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET u = u + 2 WHERE nid = 2;
-- step
-- skip: v3, v4, v5
UPDATE notes SET u = 2 WHERE nid = 7;
-- step
-- skip: v1, v2
DELETE FROM stock WHERE x = 3;
-- step
-- skip: v2, v3, v4
DELETE FROM notes WHERE nid BETWEEN 3 AND 5;
-- step
-- skip: v1, v3, v5
UPDATE stock SET x = x + 1 WHERE id = 13;
-- step
-- skip: v1, v2, v3
-- refresh
UPDATE items SET k = 2 WHERE id BETWEEN 1 AND 5;
-- step
-- skip: v1, v2, v3, v5
BEGIN;
UPDATE stock SET k = 0 WHERE id = 3;
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (6, 3, 1);
-- step
-- skip: v1, v2, v3, v5
COMMIT;
WITH written AS (UPDATE stock SET k = 1 WHERE x = 2 RETURNING 1) UPDATE items SET k = 6 WHERE id = 1;
-- step
-- skip: v1, v2, v5
INSERT INTO stock VALUES (8, 2, 1, 2.25, TRUE), (1, 2, 0, -1.5, FALSE) ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
-- skip: v1, v2, v5
DELETE FROM stock WHERE x = 0;
