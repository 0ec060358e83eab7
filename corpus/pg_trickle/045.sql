-- engine: pg_trickle
-- origin: grown
-- transitions: last_match rollback | several_tables |  | first_match rollback several_tables | several_tables |  | last_match | first_match last_match rollback several_tables to_null | first_match key_changed last_match rollback several_tables | first_match several_tables | last_match several_tables to_null | last_match | from_null last_match several_tables |  | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  | first_match several_tables | to_null | first_match from_null last_match several_tables | to_null | first_match several_tables | last_match
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int NOT NULL CHECK (x <> -7), s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
INSERT INTO items VALUES (4, -1, 2, 'a ', 2.25, '1995-03-01'), (3, 2, 2, NULL, NULL, '1995-03-01'), (2, 0, -1, 'b', NULL, '1995-03-01');
INSERT INTO stock VALUES (1, 1, 2, NULL), (2, 1, 2, 'o''k');
INSERT INTO sites VALUES (3, 1, 2, 2, 'B', 3.25, 2), (4, 1, -1, 2, 'ab', 1.00, 1);
-- view v1 FULL
SELECT r1.id, r1.s FROM stock AS r1 WHERE r1.x IN (SELECT r2.z FROM sites AS r2 LEFT JOIN LATERAL (SELECT r3.id FROM items AS r3 WHERE r3.x = r2.y AND r3.k <> r2.big) AS r4 ON TRUE WHERE r2.rent > 2.25);
-- step
BEGIN;
DELETE FROM items WHERE id = 3;
ROLLBACK;
DELETE FROM items WHERE id = 4;
-- step
INSERT INTO items VALUES (5, 0, 1, 'a', 0.50, '1996-02-29');
UPDATE items SET d = '1995-01-31' WHERE k = 2;
INSERT INTO sites VALUES (5, -1, -1, -1, 'B', 2.25, 0);
INSERT INTO sites VALUES (6, 1, 2, 2, 'B', 3.25, 2);
DELETE FROM stock WHERE s IS NULL;
-- step
INSERT INTO stock VALUES (1, 1, 2, NULL);
-- step
BEGIN;
INSERT INTO stock VALUES (4, 1, 2, 'ab');
INSERT INTO items VALUES (1, 1, 2, '', -1.50, '1995-01-31');
INSERT INTO sites VALUES (2, 1, 2, 2, 'ab', NULL, 3);
ROLLBACK;
UPDATE sites SET z = 2, k = 0 WHERE sid = 3;
-- step
MERGE INTO stock USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(2 AS int), CAST(NULL AS text)), (6, 1, 1, 'a')) AS new_rows(id, k, x, s) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s);
DELETE FROM stock WHERE id = 6;
INSERT INTO sites VALUES (7, 0, 2, 2, 'b', 1.25, 2);
-- step
-- fails
INSERT INTO items VALUES (1, 1, 2, 'a', -1.50, NULL), (4, 3, -1, NULL, 1.00, '1995-01-31'), (3, 2, 2, NULL, NULL, '1995-01-31');
-- step
UPDATE stock SET x = 3 WHERE id = 2;
-- step
UPDATE stock SET k = NULL WHERE id = 2;
WITH written AS (DELETE FROM items WHERE id = 3 RETURNING 1) INSERT INTO items VALUES (4, -1, 2, '%', NULL, '1995-01-31');
UPDATE items SET s = '$1' WHERE id = 4;
DELETE FROM sites WHERE sid = 3;
BEGIN;
DELETE FROM items WHERE id = 5;
ROLLBACK;
UPDATE sites SET y = 2 WHERE k = 1;
-- step
DELETE FROM sites WHERE big = 0;
INSERT INTO sites VALUES (5, -1, -1, -1, 'B', 2.25, 0);
UPDATE stock SET x = x + 1 WHERE id = 2;
UPDATE sites SET sid = 1 WHERE sid = 7;
BEGIN;
DELETE FROM sites WHERE z = 2;
ROLLBACK;
INSERT INTO sites VALUES (2, 1, 1, -1, NULL, 3.25, 3);
-- step
UPDATE items SET s = 'b' WHERE id = 4;
UPDATE items SET s = 'a' WHERE id = 4;
UPDATE items SET s = 'a' WHERE id = 4;
UPDATE items SET s = 'b' WHERE id = 4;
UPDATE items SET s = 'o''k' WHERE id = 4;
UPDATE items SET s = 'B' WHERE id = 4;
UPDATE items SET s = 'é' WHERE id = 4;
UPDATE items SET s = 'b' WHERE id = 4;
UPDATE items SET s = '$1' WHERE id = 4;
UPDATE stock SET x = -1 WHERE s = 'o''k';
UPDATE sites SET y = 1 WHERE sid = 6;
-- step
UPDATE stock SET s = NULL WHERE id = 2;
INSERT INTO items VALUES (7, NULL, 2, 'ab', 0.50, '1995-03-01');
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1
DELETE FROM items;
-- step
UPDATE stock SET s = 'ab' WHERE id = 2;
DELETE FROM stock WHERE id = 2;
UPDATE sites SET rent = 2.25 WHERE sid = 1;
-- step
BEGIN;
DELETE FROM sites WHERE sid = 1;
COMMIT;
INSERT INTO sites VALUES (4, 1, 2, 2, 'ab', 1.00, 2), (1, 1, 1, 3, 'b', 2.25, 1) ON CONFLICT (sid) DO UPDATE SET big = excluded.big;
-- step
INSERT INTO stock VALUES (4, -1, NULL, 'a');
INSERT INTO items VALUES (4, -1, 1, 'ab', 10.00, '1996-02-29');
INSERT INTO stock VALUES (5, 2, 2, 'null');
-- step
-- skip: v1
INSERT INTO sites VALUES (3, 3, 1, -1, 'ab', 10.00, 3);
DELETE FROM stock WHERE id = 4;
INSERT INTO stock VALUES (4, 2, NULL, 'a');
UPDATE stock SET x = -1 WHERE id = 5;
DELETE FROM items WHERE id = 4;
UPDATE stock SET k = 3 WHERE id = 4;
INSERT INTO items VALUES (1, -2, 3, '', NULL, '1996-02-29');
-- step
BEGIN;
INSERT INTO sites VALUES (4, 1, 2, 2, 'ab', -1.50, 2), (-1, 2, 3, -1, 'B', 3.25, 2) ON CONFLICT (sid) DO UPDATE SET rent = excluded.rent;
INSERT INTO items VALUES (5, -2, 3, '', NULL, '1996-02-29');
DELETE FROM stock WHERE id = 5;
COMMIT;
-- step
-- skip: v1
DELETE FROM sites WHERE rent = 10.00;
INSERT INTO sites VALUES (3, 3, 1, -1, 'ab', 10.00, 3);
-- step
UPDATE items SET d = '1995-01-31' WHERE id = 5;
DELETE FROM items WHERE id = 5;
UPDATE sites SET k = -1, big = -1 WHERE sid BETWEEN 1 AND 3;
WITH written AS (DELETE FROM stock WHERE id = 5 RETURNING 1) INSERT INTO stock VALUES (2, 2, 3, '{a}');
INSERT INTO items VALUES (4, -2, 3, '', NULL, '1996-02-29');
-- step
-- skip: v1
UPDATE sites SET z = NULL WHERE z = -1;
UPDATE items SET k = k WHERE id = 4;
-- step
UPDATE sites SET z = 2, rent = 1.00 WHERE sid = 2;
DELETE FROM stock WHERE id = 4;
WITH written AS (DELETE FROM sites WHERE sid BETWEEN -1 AND 1 RETURNING 1) INSERT INTO sites VALUES (9, NULL, 1, -2, 'a', 1.00, NULL);
UPDATE sites SET k = 2 WHERE k IS NULL;
INSERT INTO items VALUES (6, 2, 1, 'a', NULL, '1996-02-29');
INSERT INTO stock VALUES (6, 2, -2, 'null');
BEGIN;
UPDATE sites SET y = y + 2 WHERE big = 2;
UPDATE stock SET s = 'b' WHERE id = 6;
COMMIT;
INSERT INTO stock VALUES (3, -1, NULL, 'a ');
UPDATE items SET k = 1 WHERE id = 1;
UPDATE stock SET s = 'a', x = 2 WHERE id = 3;
-- step
UPDATE items SET d = NULL WHERE id = 4;
UPDATE items SET s = NULL WHERE id = 6;
-- step
BEGIN;
INSERT INTO stock VALUES (6, 2, -2, 'b'), (7, 1, 2, NULL) ON CONFLICT (id) DO UPDATE SET s = excluded.s;
INSERT INTO items VALUES (2, 2, 1, NULL, 10.00, '1995-03-01');
INSERT INTO items VALUES (7, 1, 1, 'o''k', -1.50, '1995-01-31');
INSERT INTO sites VALUES (8, 3, 1, 1, '$1', NULL, 1);
COMMIT;
-- step
DELETE FROM items WHERE id = 6;
