-- engine: pg_ivm
-- origin: grown
-- transitions: first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null | first_match last_match several_tables to_null |  | first_match last_match | first_match last_match | first_match several_tables | first_match several_tables | from_null | first_match |  | first_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | first_match last_match | first_match last_match |  |  |  | first_match last_match | first_match last_match | from_null last_match several_tables | from_null last_match several_tables | from_null last_match several_tables | first_match several_tables | first_match several_tables | first_match from_null to_null | first_match from_null | first_match from_null | to_null | several_tables | last_match several_tables |  |  | last_match rollback several_tables | last_match rollback several_tables | last_match rollback several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, big bigint);
INSERT INTO items VALUES (1, NULL, 2, 'ab', 0.50, '1996-02-29'), (5, 0, 2, '$1', 1.00, '1995-01-31'), (6, NULL, 1, NULL, -1.50, '1996-02-29'), (3, 3, 2, 'null', -1.50, '1996-02-29'), (2, 3, 2, 'ab', 10.00, NULL);
INSERT INTO stock VALUES (2, -1, 2, NULL, FALSE), (5, 0, 2, 'ab', TRUE), (4, 0, 2, '', FALSE), (3, 2, 2, 'ab', FALSE), (1, 0, 2, 'B', TRUE);
INSERT INTO sites VALUES (2, 1, 'a ', 1), (5, 3, 'ab', 0), (3, NULL, '', NULL);
-- view v1
SELECT ok, avg(k) AS c1 FROM stock GROUP BY ok;
-- view v2
SELECT r1.id, r2.id AS r2_id, r1.k, r1.s, r2.x FROM items AS r1 JOIN stock AS r2 ON r1.x = r2.x;
-- view v3
SELECT sid, k, city, big FROM sites;
-- view v4
SELECT stock.id AS r1_id, items.id, stock.k, stock.x FROM stock JOIN items ON stock.k = items.k WHERE EXISTS(SELECT 1 FROM sites);
-- view v6
SELECT r1.id, r1.k, r1.n, r1.d, r2.k AS c1 FROM items AS r1 JOIN stock AS r2 ON r1.id = r2.id AND r1.k = r2.id;
-- step
-- skip: v3, v4, v6
INSERT INTO stock VALUES (9, 1, 2, 'ab', TRUE);
-- step
-- skip: v1, v2, v3, v6
INSERT INTO items VALUES (7, 1, 1, NULL, 0.00, '1996-02-29');
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO items VALUES (7, 1, 1, NULL, 0.00, '1996-02-29'), (10, 3, -1, 'o''k', 0.00, '1996-02-29') ON CONFLICT (id) DO NOTHING;
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET x = x + 1 WHERE id = 1;
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2
SAVEPOINT p;
UPDATE stock SET k = 1 WHERE id = 1;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 1, 2, 'a ', 10.00, '1995-03-01');
-- step
-- refresh
ROLLBACK TO p;
WITH written AS (DELETE FROM stock WHERE id = 4 RETURNING 1) INSERT INTO stock VALUES (7, 0, 1, 'a', FALSE);
-- step
-- skip: v3
COMMIT;
INSERT INTO items VALUES (4, 0, -1, NULL, NULL, '1995-01-31');
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (1, 1, NULL, 'B', 10.00, '1996-02-29');
-- step
-- skip: v3, v4, v6
UPDATE items SET x = -1 WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v3, v4, v6
UPDATE stock SET ok = NULL WHERE id = 2;
-- step
-- skip: v1, v2, v3
INSERT INTO items VALUES (8, 2, NULL, 'B', 0.50, '1995-03-01');
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (1, -1, 'ab', 1);
-- step
-- skip: v3
INSERT INTO stock VALUES (8, NULL, NULL, 'a', TRUE);
DELETE FROM stock WHERE x = 2;
-- step
INSERT INTO stock VALUES (2, -1, 2, NULL, NULL), (5, 0, 2, 'ab', TRUE), (3, 2, 2, 'ab', FALSE), (1, 0, 2, 'B', TRUE), (9, 1, 2, 'ab', TRUE);
-- step
-- skip: v1, v3, v6
INSERT INTO stock VALUES (10, -1, 2, 'ab', NULL);
-- step
-- skip: v1, v3
INSERT INTO items VALUES (12, -1, 2, '', NULL, '1996-02-29');
-- step
-- skip: v1, v2, v3, v6
UPDATE items SET s = 'ab' WHERE id = 4;
-- step
-- skip: v1, v3, v6
INSERT INTO items VALUES (12, -1, 2, '', NULL, '1996-02-29'), (3, 2, 2, 'ab', -1.50, '1995-03-01') ON CONFLICT (id) DO UPDATE SET x = excluded.x;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (7, NULL, '%', 0), (4, 0, 'a ', 2);
-- step
-- skip: v1, v2, v3, v6
INSERT INTO items VALUES (9, 1, -1, 'a', 0.00, '1995-03-01');
-- step
-- skip: v1, v3, v4, v6
INSERT INTO items VALUES (11, NULL, 2, 'a', 0.00, '1995-03-01');
-- step
-- skip: v3
INSERT INTO stock VALUES (11, 2, 2, 'a', FALSE);
-- step
-- skip: v1, v2, v3
UPDATE items SET d = '1995-03-01' WHERE d = '1996-02-29';
-- step
-- skip: v2, v3
UPDATE stock SET k = 3 WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (9, 2, '%', 1), (6, 3, 'ab', 1), (10, 1, 'B', 0), (-1, -1, 'a', 1);
-- step
-- skip: v3
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v3, v6
INSERT INTO stock VALUES (7, 0, 1, 'a', FALSE), (8, NULL, NULL, 'a', TRUE), (11, 2, 2, 'a', FALSE);
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE sid = 10;
-- step
-- skip: v1, v2, v4, v6
INSERT INTO sites VALUES (10, 1, 'B', 0);
-- step
-- skip: v2, v4, v6
MERGE INTO sites USING (VALUES (CAST(-1 AS int), CAST(1 AS int), CAST('a' AS text), CAST(1 AS bigint)), (12, 2, NULL, 0)) AS new_rows(sid, k, city, big) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.city, new_rows.big);
-- step
-- skip: v1
DELETE FROM items WHERE d = '1995-03-01';
-- step
-- skip: v3
INSERT INTO items VALUES (6, NULL, 1, NULL, -1.50, '1995-03-01'), (7, 1, 1, NULL, 0.00, '1995-03-01'), (10, 3, -1, 'o''k', 0.00, '1995-03-01'), (1, 1, NULL, 'B', 10.00, '1995-03-01'), (8, 2, NULL, 'B', 0.50, '1995-03-01'), (12, -1, 2, '', NULL, '1995-03-01'), (3, 2, 2, 'ab', -1.50, '1995-03-01'), (9, 1, -1, 'a', 0.00, '1995-03-01'), (11, NULL, 2, 'a', 0.00, '1995-03-01');
-- step
-- skip: v1, v2, v4, v6
UPDATE sites SET k = -1 WHERE k IS NULL;
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 3 WHERE id = 1;
-- step
-- skip: v1, v4, v6
UPDATE items SET x = 1;
-- step
-- skip: v2, v3
WITH written AS (UPDATE stock SET ok = FALSE WHERE id = 1 RETURNING 1) UPDATE items SET n = -1.50 WHERE id = 9;
-- step
-- skip: v1, v3, v6
INSERT INTO items VALUES (15, 1, 2, 'a', -1.50, '1995-01-31');
-- step
-- skip: v3, v6
UPDATE stock SET s = NULL WHERE id = 1;
INSERT INTO stock VALUES (13, 0, 1, NULL, TRUE), (4, 2, 1, NULL, TRUE), (6, NULL, 3, 'NULL', TRUE), (12, 1, NULL, 'B', TRUE);
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 1 WHERE x = 3;
-- step
-- skip: v3, v6
UPDATE stock SET x = 2, k = -1 WHERE id = 8;
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET d = NULL, n = 2.25 WHERE s = 'B';
-- step
-- skip: v1, v2, v4, v6
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v3
UPDATE stock SET ok = TRUE WHERE id = 13;
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 2 WHERE id BETWEEN 7 AND 8;
-- step
-- skip: v1, v3, v6
UPDATE stock SET x = 1 WHERE id BETWEEN 3 AND 5;
-- step
-- skip: v1, v6
BEGIN;
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1, v2, v6
DELETE FROM sites WHERE sid = 12;
-- step
ROLLBACK;
DELETE FROM stock WHERE id = 8;
