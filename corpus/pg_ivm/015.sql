-- engine: pg_ivm
-- origin: grown
-- transitions: first_match last_match | first_match last_match | first_match last_match | key_changed | key_changed | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | first_match | several_tables | several_tables |  |  | first_match several_tables | first_match several_tables | first_match several_tables |  |  | first_match |  |  | several_tables | several_tables |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  |  |  | first_match last_match | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables | several_tables |  | last_match | last_match |  |  |  | last_match several_tables | last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int);
INSERT INTO items VALUES (4, 1, 2, 'b', 2.25), (1, 3, 2, 'ab', 0.50), (2, 2, 2, 'b', -1.50), (5, 2, 2, 'a', 2.25), (6, 3, 2, 'a', 2.25), (8, 3, 1, 'ab', -1.50);
INSERT INTO stock VALUES (1, 0, -1, -1.5, TRUE), (5, 2, 3, 2.25, TRUE);
INSERT INTO sites VALUES (3, 1, 2, 2), (4, 2, 3, 1), (6, 2, 0, 1);
INSERT INTO notes VALUES (4, 2), (2, 5), (1, 3), (6, 5);
-- view v1
SELECT max((c3 + c2)) AS c4 FROM (SELECT sites.big + 2 AS big, 1 AS c1 FROM sites WHERE coalesce((y IS NULL), FALSE)) AS r2(c2, c3);
-- view v3
SELECT big, sum(big) AS c1 FROM sites GROUP BY big;
-- view v4
SELECT min(r1.n) AS c1 FROM items AS r1 CROSS JOIN stock AS r2 WHERE r2.ok = TRUE;
-- view v5
SELECT notes.sid - 2 AS sid FROM notes;
-- view v6
SELECT r1.k, count((coalesce(r1.n, (-1.50)))) AS c1 FROM items AS r1 JOIN notes AS r2 ON r1.id = r2.sid WHERE r1.n = 2.25 GROUP BY 1;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = 8 WHERE nid = 4;
-- step
-- skip: v1, v3, v4
-- suspend: v6
UPDATE notes SET sid = 4 WHERE nid = 4;
-- step
-- skip: v1, v3, v4, v5
-- resume: v6
-- step
-- skip: v1, v3, v4, v6
UPDATE sites SET sid = 5 WHERE sid = 6;
-- step
-- skip: v1, v4, v5
UPDATE sites SET y = 2 WHERE sid = 4;
UPDATE items SET k = 2 WHERE id = 6;
-- step
-- skip: v3, v4
UPDATE notes SET sid = 8 WHERE nid = 2;
-- step
-- skip: v1, v3, v4, v5
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (8, 5);
-- step
-- skip: v1, v4, v5, v6
UPDATE sites SET big = -1 WHERE sid = 3;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO items VALUES (3, -1, 1, 'b', 10.00), (4, 1, 1, 'B', 10.00), (7, 1, 1, 'ab', 10.00);
-- step
-- skip: v1, v3, v4, v5, v6
MERGE INTO items USING (VALUES (CAST(8 AS int), CAST(3 AS int), CAST(1 AS int), CAST('ab' AS text), CAST(-1.50 AS numeric(9, 2))), (10, -1, 1, 'B', 2.25)) AS new_rows(id, k, x, s, n) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n);
-- step
-- skip: v1, v3, v4, v6
INSERT INTO notes VALUES (9, 0);
-- step
-- skip: v1, v4, v5, v6
DELETE FROM sites WHERE big = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (3, 1, 2, -1);
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET x = 1 WHERE k = 2;
-- step
-- skip: v1, v3
-- refresh
INSERT INTO notes VALUES (5, 12);
-- step
-- skip: v1, v3, v4, v5
INSERT INTO items VALUES (12, 1, 3, 'a', 2.25);
-- step
-- skip: v3, v4, v5, v6
MERGE INTO items USING (VALUES (CAST(2 AS int), CAST(2 AS int), CAST(1 AS int), CAST('b' AS text), CAST(2.25 AS numeric(9, 2))), (9, 3, 2, 'B', 0.50)) AS new_rows(id, k, x, s, n) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET n = new_rows.n WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (2, 2, 1, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (3, 2);
-- step
-- skip: v4, v5, v6
INSERT INTO sites VALUES (8, 1, 1, 2);
-- step
-- skip: v1, v4, v5
INSERT INTO sites VALUES (5, 2, 1, 1), (7, -1, 3, 2) ON CONFLICT (sid) DO UPDATE SET y = excluded.y;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO items VALUES (14, 0, 1, 'ab', 2.25);
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (6, 1, 2, 2.25, TRUE);
-- step
-- skip: v1, v4, v5, v6
COPY sites FROM STDIN (FORMAT csv);
-- copy: 9,1,2,1
-- copy: 1,2,-1,-1
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO notes VALUES (6, 2), (5, 3) ON CONFLICT (nid) DO UPDATE SET sid = excluded.sid;
-- step
-- skip: v1, v3, v4
BEGIN;
UPDATE notes SET sid = 2 WHERE nid BETWEEN 4 AND 5;
-- step
-- skip: v1, v5
DELETE FROM sites WHERE y = 2;
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v4, v5, v6
COMMIT;
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (7, -1, 3, 2);
-- step
-- fails
INSERT INTO stock VALUES (3, 2, 1, -1.5, TRUE), (2, 2, 1, -1.5, FALSE), (1, 0, -1, -1.5, TRUE);
UPDATE sites SET k = -1 WHERE sid = 1;
-- step
-- skip: v1, v5, v6
UPDATE sites SET k = 1 WHERE sid = 1;
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (4, 5);
-- step
-- skip: v1, v4, v5, v6
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v1, v3, v5
UPDATE stock SET ok = FALSE WHERE ok = TRUE;
-- step
-- skip: v1, v3, v5, v6
BEGIN;
COPY stock FROM STDIN (FORMAT csv);
-- copy: 2,1,1,0.5,True
-- copy: -1,-1,2,2.25,False
-- step
-- skip: v1, v4, v5, v6
INSERT INTO sites VALUES (3, 1, 1, 0);
-- step
-- skip: v3, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v5, v6
BEGIN;
UPDATE sites SET y = 3 WHERE big = -1;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO stock VALUES (8, 1, 2, 2.25, FALSE);
-- step
-- skip: v1, v3, v5
MERGE INTO stock USING (VALUES (CAST(8 AS int), CAST(1 AS int), CAST(2 AS int), CAST(2.25 AS float8), CAST(TRUE AS boolean)), (7, 0, 0, -1.5, TRUE)) AS new_rows(id, k, x, f, ok) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.f, new_rows.ok);
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4, v5
DELETE FROM items WHERE id = 14;
-- step
-- skip: v1, v3, v5
UPDATE items SET n = 0.50 WHERE id = 2;
-- step
-- skip: v1, v3, v5, v6
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v3, v4, v6
BEGIN;
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1, v4, v5, v6
COMMIT;
-- step
-- skip: v4, v5, v6
INSERT INTO sites VALUES (6, -1, 3, 1);
-- step
-- skip: v1, v3, v4, v6
UPDATE notes SET sid = 1 WHERE nid = 1;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE id = 1;
INSERT INTO sites VALUES (8, -1, 2, 2);
