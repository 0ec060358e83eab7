-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | several_tables |  | several_tables |  |  |  |  |  |  |  | first_match several_tables |  |  |  | first_match key_changed last_match several_tables |  |  |  |  |  | first_match several_tables | first_match key_changed several_tables |  |  | several_tables | several_tables |  | first_match several_tables | last_match several_tables |  |  | several_tables |  | key_changed several_tables | last_match |  | several_tables | first_match last_match | first_match last_match | last_match |  | last_match |  |
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '1';
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int);
-- view v1 IMMEDIATE
SELECT id, x, (r1.ok <> FALSE) = FALSE AS ok FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM sites WHERE z <= 2 AND z = id) UNION ALL SELECT id, x, ok FROM (SELECT id, x, ok FROM stock AS r4) AS r3;
-- view v2 DIFFERENTIAL
SELECT r1.id, r1.k, r1.x FROM items AS r1 WHERE r1.x IN (2, (-1));
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 1, 2, 2.25, TRUE);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 1, 2, 2.25, TRUE);
-- step
-- skip: v1
WITH written AS (INSERT INTO items VALUES (-1, 3, -1) RETURNING 1) UPDATE stock SET ok = FALSE WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 1;
-- step
INSERT INTO stock VALUES (4, 1, 2, 0.5, FALSE), (1, 1, 0, 2.25, FALSE);
INSERT INTO items VALUES (4, 1, -1);
INSERT INTO items VALUES (3, 2, 2);
-- step
-- fails
INSERT INTO sites VALUES (3, 3, 3), (4, 2, 2), (NULL, 2, 1);
INSERT INTO stock VALUES (7, -1, 1, 2.25, FALSE), (5, -1, 2, 0.5, TRUE);
-- step
-- skip: v1
UPDATE items SET x = x WHERE x = -1;
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (4, -1, -1);
INSERT INTO items VALUES (1, 1, -1);
-- step
INSERT INTO items VALUES (5, 2, 2);
-- step
-- fails
INSERT INTO sites VALUES (4, 2, 1), (1, -1, 3), ('oops', 2, 0);
-- step
-- skip: v2
INSERT INTO stock VALUES (6, 1, 2, 2.25, FALSE);
-- step
INSERT INTO items VALUES (2, 2, -1);
-- step
-- skip: v2
DELETE FROM stock WHERE x = 1;
-- step
-- skip: v2
BEGIN;
INSERT INTO sites VALUES (1, -1, 2);
INSERT INTO stock VALUES (7, 1, -1, 0.5, TRUE);
INSERT INTO sites VALUES (3, 1, 1);
INSERT INTO stock VALUES (8, 3, 2, 2.25, TRUE);
COMMIT;
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 1, 2, 0.5, FALSE);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 3;
-- step
-- skip: v2
INSERT INTO stock VALUES (8, 3, 2, 2.25, TRUE);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 1;
UPDATE stock SET id = 4 WHERE id = 5;
INSERT INTO stock VALUES (5, 0, 2, 1.0, FALSE), (2, 1, -1, 0.5, FALSE);
INSERT INTO sites VALUES (2, 1, 2);
-- step
-- skip: v1
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (1, 1, -1);
-- step
-- skip: v1
BEGIN;
UPDATE items SET k = 2 WHERE id = 1;
-- create: v2_2 DIFFERENTIAL
SELECT r1.id, r1.k, r1.x FROM items AS r1 WHERE r1.x IN (2, (-1));
INSERT INTO items VALUES (8, 1, -1);
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (10, -1, -1);
-- step
-- skip: v2, v2_2
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, 1, 2);
-- step
BEGIN;
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (4, -1, -1);
SAVEPOINT p;
DELETE FROM items WHERE id = 3;
DELETE FROM items WHERE id = 10;
RELEASE p;
INSERT INTO stock VALUES (1, 1, 1, -1.5, TRUE);
COMMIT;
-- step
UPDATE items SET id = 10 WHERE id = -1;
UPDATE stock SET x = -1 WHERE id = 4;
INSERT INTO sites VALUES (6, 1, 4);
INSERT INTO stock VALUES (6, 3, -1, 0.5, FALSE);
-- step
-- skip: v2, v2_2
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2, v2_2
INSERT INTO stock VALUES (3, 3, 1, 0.5, FALSE);
-- step
BEGIN;
UPDATE stock SET x = -1 WHERE id = 8;
SAVEPOINT p;
INSERT INTO stock VALUES (10, 1, -1, 2.25, FALSE);
DELETE FROM items WHERE id = 8;
-- refresh
RELEASE p;
INSERT INTO items VALUES (3, 1, -1);
COMMIT;
-- step
UPDATE items SET k = 0 WHERE id = 3;
INSERT INTO sites VALUES (5, 1, 2);
INSERT INTO stock VALUES (9, 1, 1, -1.5, FALSE);
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE k = 2;
-- step
UPDATE items SET x = -1 WHERE id = 1;
UPDATE items SET x = 2 WHERE id = 1;
UPDATE items SET x = -1 WHERE id = 1;
UPDATE stock SET k = k WHERE id BETWEEN 2 AND 4;
UPDATE sites SET z = z + 1 WHERE sid = 1;
INSERT INTO items VALUES (6, 2, 2);
WITH written AS (DELETE FROM items WHERE id BETWEEN 6 AND 10 RETURNING 1) INSERT INTO items VALUES (0, -1, 1);
MERGE INTO stock USING (VALUES (CAST(4 AS int), CAST(1 AS int), CAST(-1 AS int), CAST(0.5 AS float8), CAST(TRUE AS boolean)), (7, 2, 0, -1.5, FALSE)) AS new_rows(id, k, x, f, ok) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.f, new_rows.ok);
-- step
-- skip: v1
MERGE INTO sites USING (VALUES (CAST(6 AS int), CAST(1 AS int), CAST(1 AS int)), (7, 2, 2)) AS new_rows(sid, k, z) ON sites.sid = new_rows.sid WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.z);
UPDATE items SET k = -1 WHERE id BETWEEN 2 AND 4;
-- step
-- skip: v1
DELETE FROM items WHERE x = -1;
-- step
-- skip: v1
INSERT INTO items VALUES (2, -1, -1), (1, 1, -1), (4, -1, -1), (3, -1, -1);
-- step
-- skip: v2_2
DELETE FROM stock WHERE id = 6;
UPDATE items SET k = 2 WHERE id = 0;
-- step
-- skip: v1
INSERT INTO items VALUES (6, -1, -1);
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, 2), (-1, 2, 2);
UPDATE sites SET sid = 4 WHERE sid = 1;
INSERT INTO items VALUES (12, 3, 2);
-- step
-- skip: v2, v2_2
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (10, 2, -1);
-- step
-- skip: v2, v2_2
INSERT INTO items VALUES (7, 0, 0);
INSERT INTO stock VALUES (6, 1, -1, 2.25, FALSE);
WITH written AS (DELETE FROM sites WHERE sid = 2 RETURNING 1) DELETE FROM items WHERE id = 0;
-- step
-- skip: v2, v2_2
DELETE FROM sites WHERE z = 1;
-- step
-- skip: v2_2
INSERT INTO sites VALUES (3, 1, 1);
-- step
-- skip: v2, v2_2
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 3 WHERE id = 2;
DELETE FROM items WHERE id = 2;
DELETE FROM items;
-- step
-- skip: v2, v2_2
UPDATE sites SET z = 3 WHERE sid = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 3, -1);
-- step
-- skip: v1
BEGIN;
DELETE FROM items WHERE id = 3;
COMMIT;
