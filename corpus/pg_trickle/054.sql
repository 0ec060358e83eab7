-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | first_match |  | to_null | first_match key_changed rollback several_tables | first_match rollback several_tables
-- setup
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.compact_threshold = '0';
SET pg_trickle.deep_join_l0_scan_threshold = '1';
SET pg_trickle.delta_enable_nestloop = 'off';
CREATE TABLE stock (id int, k int, f float8, PRIMARY KEY (id, k));
CREATE TABLE sites (sid int, k int, y int, z int, city text, big bigint, PRIMARY KEY (sid, k));
INSERT INTO stock VALUES (3, 0, 2.25), (3, 3, 1.0), (3, 6, NULL), (1, 3, 0.5), (6, 3, 1.0);
INSERT INTO sites VALUES (3, 1, 2147483646, NULL, NULL, 2), (2, 2, 3, 2147483646, NULL, 1), (1, 2, 2, -1, 'a', 2);
-- view v1 IMMEDIATE
SELECT id, k, f, 1 AS c1 FROM (SELECT id, k, f FROM stock WHERE id <> 2) AS r1;
-- step
UPDATE sites SET z = z WHERE sid = 1 AND k = 2;
BEGIN;
UPDATE sites SET big = 9223372036854775807 WHERE sid = 3;
SAVEPOINT p;
INSERT INTO stock VALUES (3, 8, 1.0);
RELEASE p;
DELETE FROM sites WHERE sid BETWEEN 1 AND 3;
COMMIT;
-- step
-- skip: v1
INSERT INTO sites VALUES (3, 1, 2147483647, 2147483646, 'B', 2);
-- refresh
-- step
INSERT INTO stock VALUES (3, 5, 2.25);
-- step
UPDATE stock SET f = NULL WHERE id = 1 AND k = 3;
-- step
BEGIN;
WITH written AS (DELETE FROM sites WHERE sid = 3 RETURNING 1) INSERT INTO sites VALUES (1, 1, 3, -2147483648, 'ab', 9223372036854775807);
UPDATE sites SET k = 4 WHERE sid = 1 AND k = 1;
-- refresh
ROLLBACK;
MERGE INTO stock USING (VALUES (CAST(3 AS int), CAST(6 AS int), CAST(0.5 AS float8)), (1, 1, 1.0)) AS new_rows(id, k, f) ON stock.id = new_rows.id AND stock.k = new_rows.k WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.f);
-- step
BEGIN;
INSERT INTO stock VALUES (8, 10, -1.5);
UPDATE sites SET y = 3, city = 'b' WHERE sid = 3 AND k = 1;
ROLLBACK;
UPDATE sites SET z = 2 WHERE sid = 3;
