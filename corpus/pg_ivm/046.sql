-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null |  | key_changed last_match several_tables | key_changed last_match several_tables | key_changed last_match several_tables |  |  |  | first_match last_match | first_match last_match | several_tables | several_tables | first_match from_null | first_match from_null | first_match | first_match last_match | first_match last_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match to_null | several_tables | several_tables | several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match |  | key_changed several_tables | key_changed several_tables |  |  |  |  | rollback | rollback | first_match from_null to_null | first_match last_match | first_match last_match | several_tables | several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, body text);
INSERT INTO items VALUES (2, 0, 2, 'b', 1.00, '1995-03-01'), (1, 3, 2, 'b', 2.25, '1995-01-31'), (4, 1, 2, 'b', NULL, '1996-02-29');
INSERT INTO stock VALUES (3, NULL, NULL, NULL), (2, 0, 1, 'a');
INSERT INTO sites VALUES (4, 1, NULL, 2, 10.00, -1), (1, 1, 1, NULL, 0.50, 1), (5, NULL, 2, 2, 10.00, 2), (2, NULL, -1, 1, 2.25, 1);
INSERT INTO notes VALUES (3, 1, 2, NULL, NULL), (1, 1, 2, 2, 'B');
-- view v2
SELECT r1.sid, r1.z FROM sites AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE r2.big = r1.z);
-- view v4
WITH w1 AS (SELECT r2.k, r2.n, r2.d FROM items AS r2 WHERE r2.id <> 0) SELECT * FROM w1 AS r1;
-- view v5
SELECT x, s, n, y, id, big FROM items LEFT JOIN sites ON id = big;
-- view v6
SELECT k, x, s FROM stock;
-- step
-- skip: v2, v6
UPDATE sites SET y = NULL WHERE sid = 1;
-- step
-- skip: v2, v4, v5
DELETE FROM notes WHERE u = 2;
-- step
-- skip: v2, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v4, v5
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v2, v6
UPDATE items SET id = 7 WHERE id = 1;
-- step
-- skip: v4, v5, v6
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v4, v5
INSERT INTO stock VALUES (4, NULL, 2, 'b');
-- step
-- skip: v2, v6
DELETE FROM items WHERE id BETWEEN 4 AND 7;
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (6, NULL, 1, 2, 0.50, 2);
-- step
-- skip: v2, v4, v5
WITH written AS (DELETE FROM stock WHERE id = 3 RETURNING 1) INSERT INTO stock VALUES (5, -1, NULL, 'a');
-- step
-- skip: v4, v6
DELETE FROM sites WHERE big = 2;
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (5, NULL, 2, 2, 10.00, 2), (6, NULL, 1, 2, 0.50, 2);
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (3, NULL, 2, 2, NULL, 2);
-- step
-- skip: v2
-- refresh
MERGE INTO items USING (VALUES (CAST(2 AS int), CAST(0 AS int), CAST(2 AS int), CAST('b' AS text), CAST(0.50 AS numeric(9, 2)), CAST('1995-03-01' AS date)), (0, 1, 2, NULL, 10.00, '1995-01-31')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET n = new_rows.n WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v2, v4, v6
BEGIN;
UPDATE sites SET big = 1, k = 0 WHERE y = 2;
-- step
COMMIT;
-- fails
INSERT INTO sites VALUES (1, 2, -1, 2, -1.50, 0), (7, 0, NULL, 1, 1.00, 2), ('oops', 2, 2, 2, -1.50, NULL);
INSERT INTO stock VALUES (1, 2, 2, 'b'), (0, 2, -1, 'B'), (3, 2, 2, NULL), (6, 2, 2, 'b');
-- step
-- skip: v4, v6
INSERT INTO sites VALUES (1, 1, -1, -1, 10.00, 0), (7, NULL, 0, 3, 1.00, 3);
-- step
-- skip: v2, v6
DELETE FROM sites WHERE big = 0;
-- step
-- skip: v2, v4, v6
INSERT INTO sites VALUES (1, 1, -1, -1, 10.00, 0);
-- step
-- skip: v2, v6
BEGIN;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (2, 0, 2, 'b', 0.50, '1995-03-01');
-- step
-- skip: v4, v5, v6
SAVEPOINT p;
UPDATE items SET s = NULL WHERE s IS NULL;
-- step
-- skip: v4, v5, v6
INSERT INTO sites VALUES (9, 1, 2, 2, 0.50, 6);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (6, 1, 2, 'B', 1.00, '1995-03-01');
-- step
ROLLBACK TO p;
WITH written AS (DELETE FROM sites WHERE sid = 1 RETURNING 1) INSERT INTO sites VALUES (9, -1, 0, -1, -1.50, 1);
-- step
-- skip: v4, v6
COMMIT;
INSERT INTO sites VALUES (10, 0, 1, 2, 0.50, 0);
-- step
-- skip: v2, v4, v6
UPDATE items SET d = '1995-03-01' WHERE id = 0;
BEGIN;
UPDATE sites SET y = 3 WHERE sid = 3;
SAVEPOINT p;
UPDATE items SET x = NULL WHERE s IS NULL;
-- step
-- skip: v2, v5, v6
RELEASE p;
UPDATE sites SET k = k + 1 WHERE sid BETWEEN 2 AND 3;
COMMIT;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (2, 0, NULL, 'b', 0.50, '1995-03-01'), (6, 3, 0, 'b', NULL, '1995-03-01') ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
-- skip: v4, v5
DELETE FROM stock WHERE x IS NULL;
-- step
-- skip: v2, v4, v5
INSERT INTO stock VALUES (5, 2, NULL, 'B');
-- step
-- skip: v6
INSERT INTO items VALUES (7, NULL, 0, 'b', 0.50, NULL);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (-1, 3, NULL, 'B', 0.50, '1995-01-31'), (1, NULL, NULL, 'b', 0.50, '1995-01-31');
-- step
-- skip: v4
MERGE INTO sites USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST(3 AS int), CAST(2 AS int), CAST(NULL AS numeric(9, 2)), CAST(1 AS bigint)), (11, 3, 3, 2, 2.25, -1)) AS new_rows(sid, k, y, z, rent, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET big = new_rows.big WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z, new_rows.rent, new_rows.big);
-- step
-- skip: v2, v4, v5
UPDATE stock SET x = NULL WHERE id = 0;
-- step
-- skip: v4, v5
BEGIN;
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v4, v6
SAVEPOINT p;
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2, v5, v6
UPDATE items SET k = 2 WHERE k = 3;
-- step
ROLLBACK TO p;
UPDATE sites SET y = -1, big = 6 WHERE sid = 10;
-- step
-- skip: v2, v4
COMMIT;
UPDATE stock SET x = 1 WHERE id = 4;
-- step
-- skip: v6
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v2, v4, v6
DELETE FROM items WHERE id = 0;
-- step
-- skip: v4, v6
UPDATE sites SET sid = 7 WHERE sid = 9;
-- step
-- skip: v2, v6
INSERT INTO items VALUES (4, 1, 0, 'a', 1.00, NULL);
-- step
-- skip: v2, v6
INSERT INTO items VALUES (10, 3, 0, 'a', -1.50, '1995-03-01');
-- step
-- skip: v2, v6
UPDATE items SET n = 10.00 WHERE id = 4;
-- step
-- skip: v6
DELETE FROM items WHERE id = 4;
-- step
-- skip: v2, v6
DELETE FROM items WHERE id = 10;
-- step
-- skip: v2, v4, v5
BEGIN;
UPDATE stock SET x = x + -1 WHERE id = 4;
-- step
ROLLBACK;
UPDATE stock SET x = x WHERE id = 4;
-- step
-- skip: v2, v6
UPDATE items SET x = 1, k = NULL WHERE s = 'B';
-- step
-- skip: v6
DELETE FROM items WHERE d = '1995-01-31';
-- step
-- skip: v2, v6
INSERT INTO items VALUES (-1, NULL, 1, 'B', 0.50, '1995-01-31'), (1, NULL, NULL, 'b', 0.50, '1995-01-31');
-- step
-- skip: v2, v6
INSERT INTO items VALUES (3, 3, 0, 'B', 0.00, NULL);
-- step
-- skip: v2, v5
INSERT INTO stock VALUES (2, 1, 2, 'b');
