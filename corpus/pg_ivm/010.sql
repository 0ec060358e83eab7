-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match |  |  | first_match key_changed | key_changed rollback | key_changed rollback | key_changed rollback | key_changed |  | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | last_match | last_match |  | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | several_tables | key_changed | last_match | first_match last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE stock (id int, k int, x int, s text, f float8, PRIMARY KEY (id, k));
CREATE TABLE sites (sid int, k int, y int, z int, city text, big bigint, PRIMARY KEY (sid, k));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int);
INSERT INTO stock VALUES (2, 2, 1, 'b', 2.25), (4, 2, 1, 'b', 2.25), (6, -1, 1, 'b', 0.5);
INSERT INTO sites VALUES (-1, 4, -1, 0, 'ab', 3), (2, -1, 2, 0, 'ab', 1), (1, -1, 3, 2, 'b', 1), (-1, 5, 2, 2, 'b', 2), (8, 5, 2, 2, 'ab', 2), (1, 3, -1, 2, 'b', 3);
INSERT INTO notes VALUES (2, 2, 0, 1), (5, 0, 2, 1), (4, 1, 2, -1);
-- view v1
SELECT DISTINCT nid, u FROM notes;
-- view v2
SELECT y, avg(y) AS c1 FROM (SELECT sid, k, y, z FROM sites WHERE big <= 3 AND y <= 2) AS r1 GROUP BY y;
-- view v3
SELECT id, s FROM stock;
-- view v4
SELECT r1.k, r1.y, r3.u, r5.big FROM sites AS r1 JOIN stock AS r2 ON r1.y = r2.k, notes AS r3, LATERAL (SELECT r4.big FROM sites AS r4 WHERE r4.z = r3.u) AS r5 WHERE r2.x = r3.w;
-- step
-- skip: v2, v3
DELETE FROM sites WHERE k = -1;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (2, -1, 2, 0, 'ab', 1), (1, -1, 3, 2, 'b', 1);
-- step
-- skip: v1, v2, v3
UPDATE sites SET y = 2 WHERE sid = 1 AND k = 3;
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 2, 1, 'ab', 0.5), (2, 5, -1, 'ab', 2.25), (-1, 6, -1, 'b', 0.5);
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (8, 5, 2, 2, 'ab', 4), (6, 4, 3, 0, 'a', 2) ON CONFLICT (sid, k) DO UPDATE SET big = excluded.big;
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (7, 1, 2, -1);
-- step
-- skip: v1
MERGE INTO stock USING (VALUES (CAST(-1 AS int), CAST(6 AS int), CAST(1 AS int), CAST('b' AS text), CAST(0.5 AS float8)), (6, 10, 1, 'b', -1.5)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id AND stock.k = new_rows.k WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (2, 11, 1, 2, 'b', 4);
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (8, 2, 2, 1);
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (1, 1, 1, 'a', 1.0);
-- step
-- skip: v2
DELETE FROM stock WHERE x = 1;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 2, 1, 'b', 2.25), (4, 2, 1, 'b', 2.25), (6, -1, 1, 'b', 0.5), (3, 2, 1, 'ab', 0.5), (6, 10, 1, 'b', -1.5), (1, 1, 1, 'a', 1.0);
-- step
-- skip: v2, v3
UPDATE sites SET big = big + 2 WHERE sid = -1 AND k = 5;
-- step
-- skip: v1, v2
DELETE FROM sites WHERE sid = 8;
-- step
-- skip: v1, v2, v3
UPDATE stock SET k = 3 WHERE id = 2 AND k = 2;
-- step
-- skip: v1, v2, v3
BEGIN;
UPDATE sites SET k = 2 WHERE sid = 2 AND k = -1;
-- step
-- skip: v1, v2, v3
INSERT INTO sites VALUES (3, 7, 2, 2, 'b', 1);
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v1, v2, v4
UPDATE stock SET id = 7 WHERE id = 2 AND k = 5;
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 2 AND k = -1;
-- step
-- skip: v2, v3
UPDATE notes SET w = 3, u = 3 WHERE nid BETWEEN 2 AND 4;
-- step
-- skip: v1, v2, v4
UPDATE notes SET sid = 3 WHERE sid = 2;
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (10, 11, 3, 'b', 0.5);
-- step
-- skip: v2
INSERT INTO stock VALUES (8, 10, 3, 'B', -1.5);
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (2, -1, 1, 'a', 2.25);
-- step
INSERT INTO notes VALUES (3, -1, 2, 1);
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (9, 1, 0, 2);
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (9, 10, 1, 'b', -1.5), (0, 3, -1, 'ab', 1.0), (11, 8, 3, 'ab', 2.25), (12, 12, -1, 'a', 2.25);
-- step
-- skip: v2, v3
INSERT INTO sites VALUES (3, 5, 3, 2, 'ab', 0), (9, 10, 2, 3, 'ab', 1);
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 6 AND k = 4;
-- step
-- skip: v2, v3, v4
UPDATE notes SET u = 2 WHERE nid BETWEEN 2 AND 5;
-- step
-- skip: v1, v2, v3
UPDATE sites SET y = y WHERE sid = 9;
DELETE FROM sites WHERE k = 10;
-- step
-- fails
INSERT INTO notes VALUES (1, 0, 1, -1), (10, -1, 0, -1), (9, 1, 0, 2);
INSERT INTO notes VALUES (1, 1, 2, -1);
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = -1 AND k = 4;
-- step
-- skip: v2, v3
DELETE FROM notes WHERE nid = 5;
-- step
-- skip: v2
UPDATE stock SET k = 18 WHERE id = 11 AND k = 8;
DELETE FROM stock;
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (5, 0, 2, 1);
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (3, 3, 0, 'a', 2.25);
-- step
-- skip: v1, v2, v4
INSERT INTO sites VALUES (3, 1, 3, 1, 'a', 4);
BEGIN;
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v2, v3, v4
SAVEPOINT p;
UPDATE sites SET y = y + 1 WHERE sid = 2 AND k = 11;
-- step
-- skip: v1, v2, v4
INSERT INTO stock VALUES (3, 1, 1, 'B', 0.5);
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO notes VALUES (11, 1, 2, 2);
-- step
-- skip: v2, v3, v4
COMMIT;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE sid = -1 AND k = 5;
UPDATE notes SET sid = 2 WHERE nid = 11;
UPDATE sites SET y = y + 2 WHERE sid = 1 AND k = 3;
-- step
-- skip: v2, v3, v4
UPDATE notes SET nid = 6 WHERE nid = 5;
-- step
-- skip: v3, v4
DELETE FROM notes WHERE u = 2;
-- step
-- skip: v2, v4
-- refresh
WITH written AS (DELETE FROM notes WHERE nid = 9 RETURNING 1) INSERT INTO notes VALUES (5, 2, 2, 2);
-- step
-- skip: v2, v3, v4
BEGIN;
INSERT INTO notes VALUES (5, 2, 2, 2), (2, 2, 2, 1) ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
-- step
-- skip: v1, v3, v4
SAVEPOINT p;
UPDATE sites SET y = -1 WHERE y = 3;
-- step
ROLLBACK TO p;
INSERT INTO stock VALUES (4, 2, 2, 'ab', 2.25);
-- step
-- skip: v2, v3, v4
INSERT INTO notes VALUES (6, -1, 2, 2);
-- step
-- skip: v1, v3
INSERT INTO sites VALUES (5, 3, 2, 2, 'ab', 2);
-- step
-- skip: v1, v2, v3
COMMIT;
DELETE FROM sites WHERE y = 4;
