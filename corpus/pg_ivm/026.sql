-- engine: pg_ivm
-- origin: grown
-- transitions: several_tables to_null | several_tables to_null |  |  |  | several_tables | several_tables | several_tables | several_tables | several_tables |  |  |  | first_match several_tables | last_match | several_tables | several_tables | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null | to_null |  |  | several_tables to_null | several_tables to_null | several_tables to_null | key_changed several_tables | key_changed several_tables | key_changed several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | several_tables | first_match several_tables | first_match several_tables | rollback | rollback | rollback several_tables to_null | rollback several_tables to_null | rollback several_tables to_null | rollback several_tables to_null | from_null several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE stock (id int PRIMARY KEY, k int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int);
INSERT INTO stock VALUES (1, 2, FALSE), (2, 0, TRUE);
INSERT INTO sites VALUES (3, 3, NULL, 10.00), (4, 0, NULL, NULL), (1, 0, -1, 1.50);
INSERT INTO notes VALUES (1, 3, 2), (4, 0, 2), (0, 0, NULL), (2, NULL, 2);
-- view v1
SELECT greatest(sites.k, (-1)) AS k, sites.k AS c1 FROM sites WHERE rent > 0.50 AND greatest(y, sid) NOT IN (2, 3);
-- view v2
SELECT nid, sid FROM notes WHERE ((sid IS NOT NULL) OR (u > 1)) AND EXISTS(SELECT 1 FROM sites);
-- view v3
SELECT DISTINCT k FROM items AS r1 WHERE k <> 1 AND EXISTS(SELECT 1 FROM notes AS r2 WHERE nid = k AND nid <> k);
-- view v4
WITH w1 AS (SELECT id FROM stock AS r1) SELECT id, avg(id) AS c1 FROM w1 AS r2 GROUP BY id;
-- step
-- skip: v1, v3, v4
WITH written1 AS (UPDATE notes SET sid = NULL WHERE nid = 1 RETURNING 1) UPDATE stock SET k = 0 WHERE id = 1;
-- step
-- skip: v2, v3, v4
UPDATE sites SET k = k WHERE sid = 1;
-- step
-- skip: v1, v2
INSERT INTO stock VALUES (5, 1, TRUE), (4, 1, TRUE);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (6, 0, 2);
-- step
-- skip: v1, v2, v4
DELETE FROM sites WHERE sid = 5;
-- step
-- skip: v1, v2, v3
COPY stock FROM STDIN (FORMAT csv);
-- copy: 8,2,False
-- copy: 3,,True
-- copy: 6,1,False
-- step
-- skip: v3, v4
DELETE FROM sites WHERE rent = 10.00;
INSERT INTO sites VALUES (6, 2, -1, 1.50);
-- step
-- skip: v1, v3, v4
DELETE FROM notes WHERE nid = 0;
-- step
-- skip: v2, v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v1, v2, v3
DELETE FROM stock WHERE k IS NULL;
-- step
-- skip: v2, v3, v4
UPDATE stock SET k = 1 WHERE id = 2;
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3, v4
UPDATE sites SET k = 2 WHERE sid = 5;
-- step
-- skip: v1, v2, v3
UPDATE sites SET k = 2 WHERE sid = 4;
-- step
-- skip: v2, v4
INSERT INTO sites VALUES (0, 0, 3, 1.50);
WITH written1 AS (INSERT INTO items VALUES (4, 2) RETURNING 1), written2 AS (INSERT INTO items VALUES (2, -1), (3, NULL) RETURNING 1), written3 AS (UPDATE stock SET k = -1 WHERE id = 4 RETURNING 1) INSERT INTO sites VALUES (2, 3, 3, 0.50), (1, 0, -1, 1.00);
-- step
-- skip: v1, v3
DELETE FROM notes WHERE sid IS NULL;
-- step
UPDATE items SET k = 0 WHERE id = 4;
-- fails
INSERT INTO sites VALUES (7, 0, 2, 0.50), (5, 1, 1, 2.25), ('oops', 2, NULL, 10.00);
INSERT INTO sites VALUES (3, 2, 3, 0.50);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (2, 3, 1);
-- step
-- skip: v1, v3, v4
UPDATE stock SET k = -1 WHERE id BETWEEN 6 AND 8;
UPDATE notes SET sid = NULL WHERE sid = 0;
-- step
-- skip: v1, v2, v3
UPDATE notes SET u = 3 WHERE nid = 6;
INSERT INTO stock VALUES (3, NULL, FALSE);
-- step
-- skip: v1, v2, v3
DELETE FROM stock WHERE id = 8;
-- step
-- skip: v1, v2, v4
UPDATE items SET k = 1 WHERE id = 2;
-- step
-- skip: v1, v3, v4
UPDATE notes SET sid = NULL WHERE nid = 2;
-- step
-- skip: v1, v2, v3
DELETE FROM sites WHERE sid = 4;
UPDATE sites SET y = NULL WHERE k = 2;
INSERT INTO stock VALUES (8, 2, TRUE);
-- step
-- skip: v1, v3
INSERT INTO stock VALUES (11, 1, TRUE);
-- step
-- skip: v1, v2, v3
UPDATE stock SET k = -1 WHERE id = 11;
MERGE INTO stock USING (VALUES (CAST(11 AS int), CAST(3 AS int), CAST(TRUE AS boolean)), (12, 2, TRUE)) AS new_rows(id, k, ok) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.ok);
-- step
-- skip: v3
BEGIN;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v3, v4
UPDATE stock SET k = NULL WHERE id = 4;
DELETE FROM sites WHERE sid BETWEEN 0 AND 1;
-- step
-- skip: v1, v3, v4
COMMIT;
DELETE FROM notes WHERE u = 1;
INSERT INTO notes VALUES (2, NULL, 1);
DELETE FROM notes WHERE nid = 4;
-- step
-- skip: v1, v3
DELETE FROM notes WHERE nid = 6;
-- step
-- skip: v1, v3
UPDATE stock SET id = 2 WHERE id = 3;
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (6, 2, 2, 1.50);
-- step
-- skip: v3
BEGIN;
WITH written1 AS (DELETE FROM sites WHERE sid = 3 RETURNING 1), written2 AS (DELETE FROM sites WHERE sid = 6 RETURNING 1), written3 AS (DELETE FROM notes WHERE nid = 2 RETURNING 1), written4 AS (INSERT INTO notes VALUES (4, 2, 0) RETURNING 1), written5 AS (INSERT INTO stock VALUES (9, 1, TRUE) RETURNING 1) INSERT INTO notes VALUES (0, NULL, 3);
-- step
-- skip: v1, v2, v4
UPDATE stock SET k = k WHERE id = 8;
-- step
-- skip: v1, v3, v4
COPY notes FROM STDIN (FORMAT csv);
-- copy: 5,2,2
-- copy: 1,1,2
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (5, 3, NULL);
-- step
-- skip: v1, v4
INSERT INTO sites VALUES (1, 3, 3, -0.50);
INSERT INTO notes VALUES (1, 1, 2);
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (7, NULL, 3, 1.50);
-- step
-- skip: v1, v2, v3
BEGIN;
UPDATE stock SET k = NULL WHERE id = 2;
INSERT INTO stock VALUES (3, NULL, TRUE);
-- step
-- refresh
ROLLBACK;
-- step
-- skip: v2, v4
BEGIN;
UPDATE sites SET rent = 2.25 WHERE sid = 7;
-- step
-- skip: v2, v3, v4
UPDATE sites SET rent = 0.50 WHERE sid = 7;
-- step
-- skip: v2, v3, v4
UPDATE sites SET rent = 1.50 WHERE sid = 7;
-- step
ROLLBACK;
UPDATE notes SET u = NULL WHERE nid = 2;
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (6, NULL, -1), (3, -1, -1), (4, 3, -1), (7, NULL, -1);
-- step
-- skip: v2, v3, v4
UPDATE sites SET k = 1 WHERE sid = 7;
