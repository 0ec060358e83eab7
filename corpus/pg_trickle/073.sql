-- engine: pg_trickle
-- origin: grown
-- options: partition_by=RANGE:1
-- transitions: last_match several_tables | key_changed several_tables |  |  | to_null | several_tables to_null | several_tables | several_tables | several_tables | to_null | first_match several_tables | several_tables |  | several_tables to_null | last_match to_null | several_tables |  | several_tables | first_match from_null several_tables |  | to_null | first_match several_tables | several_tables to_null | to_null |  | several_tables | from_null several_tables |  |  | key_changed several_tables |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
CREATE TABLE sites (sid int, k int, z int, big bigint);
INSERT INTO items VALUES (3, 0, NULL, '1995-03-01'), (5, 0, 1, '1995-03-01'), (-1, 0, 2, '1995-03-01');
INSERT INTO stock VALUES (4, 0, 1), (3, 1, 0), (5, 0, 2), (2, 0, 3), (1, 0, 3), (7, 0, -1), (6, 0, 1);
INSERT INTO sites VALUES (3, 1, 2, 2), (1, 2, 2, 0), (2, 3, NULL, 1), (6, 1, -1, 2), (2, 2, 2, -1);
-- view v1 DIFFERENTIAL
SELECT r1.k, r1.x, count((r1.k > 1)) OVER () AS c1, count(r1.x) OVER (PARTITION BY r1.k ORDER BY r1.x) AS c2 FROM stock AS r1 JOIN items AS r2 ON r1.k = r2.k GROUP BY r1.k, r1.x;
-- step
INSERT INTO stock VALUES (8, 0, NULL);
DELETE FROM stock WHERE k = 0;
INSERT INTO stock VALUES (2, NULL, 1);
INSERT INTO sites VALUES (8, 1, 3, 0);
-- step
-- skip: v1
UPDATE items SET id = 4 WHERE id = 3;
INSERT INTO sites VALUES (8, 0, 2, NULL);
UPDATE stock SET x = x WHERE x = 0;
-- step
-- skip: v1
INSERT INTO stock VALUES (4, 1, 0);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = -1;
UPDATE items SET x = NULL WHERE id = -1;
-- step
-- skip: v1
UPDATE sites SET z = NULL WHERE z = 2;
INSERT INTO stock VALUES (1, 1, 1);
INSERT INTO sites VALUES (9, 2, 3, 2);
UPDATE stock SET k = NULL WHERE x = 1;
-- step
DELETE FROM items WHERE id = -1;
INSERT INTO stock VALUES (7, 2, 1);
DELETE FROM stock WHERE x = 0;
UPDATE sites SET k = 3 WHERE sid = 9;
BEGIN;
DELETE FROM stock WHERE id = 2;
SAVEPOINT p;
DELETE FROM stock WHERE x = 1;
ROLLBACK TO p;
DELETE FROM sites WHERE sid = 2;
COMMIT;
-- step
-- skip: v1
WITH written AS (DELETE FROM stock WHERE x = 1 RETURNING 1) DELETE FROM items WHERE id BETWEEN 4 AND 5;
-- step
-- skip: v1
DELETE FROM sites WHERE z IS NULL;
UPDATE sites SET k = 1 WHERE k = 3;
INSERT INTO items VALUES (3, 1, 2, NULL);
DELETE FROM sites WHERE sid = 9;
DELETE FROM sites WHERE big = 2;
INSERT INTO sites VALUES (6, 1, -1, 2);
UPDATE items SET x = 1 WHERE id = 3;
DELETE FROM items WHERE id = 3;
INSERT INTO stock VALUES (2, 1, 1);
-- step
-- skip: v1
BEGIN;
UPDATE stock SET x = NULL WHERE x = 1;
DELETE FROM stock WHERE k = 1;
COMMIT;
-- step
INSERT INTO stock VALUES (2, 1, -1);
INSERT INTO items VALUES (4, 1, 1, '1996-02-29');
-- step
-- skip: v1
WITH written AS (INSERT INTO stock VALUES (1, 2, -1) RETURNING 1) UPDATE items SET x = 2 WHERE k = 1;
-- step
UPDATE stock SET x = x + -1 WHERE id = 2;
-- step
-- skip: v1
BEGIN;
UPDATE items SET x = 1 WHERE k = 1;
UPDATE sites SET z = NULL, k = -1 WHERE sid = 8;
COMMIT;
-- step
UPDATE items SET k = NULL WHERE id = 4;
-- step
-- skip: v1
UPDATE items SET x = x + 2 WHERE id = 4;
INSERT INTO stock VALUES (6, NULL, 2);
INSERT INTO sites VALUES (NULL, 1, 2, -1);
-- step
-- skip: v1
DELETE FROM stock WHERE k = 2;
-- step
-- skip: v1
UPDATE sites SET z = z + -1 WHERE sid = 8;
BEGIN;
UPDATE stock SET x = 3 WHERE id = 6;
INSERT INTO sites VALUES (6, 1, -1, 2);
COMMIT;
-- step
DELETE FROM stock WHERE id = 6;
UPDATE items SET x = 2 WHERE id = 4;
UPDATE stock SET k = -1 WHERE k = 1;
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(2 AS int), CAST(2 AS int), CAST('1996-02-29' AS date)), (2, -1, 2, '1995-03-01')) AS new_rows(id, k, x, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.d);
-- step
-- skip: v1
BEGIN;
INSERT INTO stock VALUES (5, 3, 2);
COMMIT;
-- step
-- skip: v1
UPDATE sites SET big = NULL WHERE sid = 6;
-- step
INSERT INTO items VALUES (5, 2, NULL, '1996-02-29');
INSERT INTO stock VALUES (6, 2, 0);
INSERT INTO items VALUES (6, NULL, 1, '1996-02-29');
-- step
UPDATE stock SET x = -1 WHERE x = 2;
BEGIN;
UPDATE sites SET big = NULL WHERE sid = 8;
INSERT INTO stock VALUES (1, 2, 1);
COMMIT;
-- step
-- skip: v1
UPDATE sites SET z = NULL WHERE sid = 6;
-- step
-- skip: v1
DELETE FROM sites WHERE sid = 6;
-- step
INSERT INTO stock VALUES (3, -1, 2);
INSERT INTO items VALUES (1, -1, NULL, '1996-02-29');
-- step
-- skip: v1
UPDATE items SET k = -1 WHERE id = 6;
DELETE FROM items WHERE id = 5;
UPDATE sites SET big = 2 WHERE sid = 8;
DELETE FROM sites WHERE sid = 8;
INSERT INTO sites VALUES (4, -1, NULL, 2);
INSERT INTO stock VALUES (-1, 3, 2), (7, 1, 0);
-- step
-- fails
INSERT INTO items VALUES (-1, 2, 1, '1995-03-01'), (3, 3, 1, '1995-01-31'), (1, -1, NULL, '1996-02-29');
-- step
UPDATE stock SET x = 1 WHERE k = -1;
-- step
UPDATE stock SET id = 8 WHERE id = 6;
DELETE FROM sites WHERE big = -1;
INSERT INTO sites VALUES (1, 3, 0, 1), (NULL, -1, 2, 3), (-1, 2, -1, 0), (4, 1, 0, NULL);
-- step
UPDATE stock SET k = 1 WHERE id = 3;
-- step
DELETE FROM sites WHERE sid = 4;
