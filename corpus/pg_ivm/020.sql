-- engine: pg_ivm
-- origin: grown
-- transitions: |  | last_match several_tables | last_match several_tables | last_match several_tables | from_null several_tables | from_null several_tables | from_null several_tables | from_null several_tables | to_null |  |  | from_null to_null | from_null |  | last_match several_tables | last_match several_tables |  |  | truncate | truncate |  | first_match | first_match | first_match several_tables | first_match several_tables |  | several_tables |  |  |  |  |  |  |  |  |  |  |  | first_match from_null rollback | first_match from_null rollback | first_match from_null rollback |  |  |  |  | last_match several_tables | last_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | key_changed
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date, PRIMARY KEY (id, k));
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
INSERT INTO items VALUES (1, 2, NULL, 'b', NULL, '1995-01-31'), (2, 4, 3, 'a', 2.25, '1996-02-29'), (2, 3, NULL, 'B', 2.25, '1995-03-01'), (6, 0, NULL, NULL, 0.50, '1995-03-01'), (3, 1, 2, 'a', -1.50, '1996-02-29'), (9, 1, 2, 'b', NULL, NULL);
INSERT INTO stock VALUES (2, 2, 0, 'b');
INSERT INTO sites VALUES (1, 1, 3, 3), (5, 1, NULL, 1), (4, 2, 3, 1);
INSERT INTO notes VALUES (3, 2, 3, 2, 'ab');
-- view v1
SELECT sid, y, CAST(big AS text) AS c1 FROM sites;
-- view v3
SELECT r1.nid, r1.sid, r1.u, r1.w, r2.x FROM notes AS r1 JOIN items AS r2 ON r1.w = r2.id;
-- view v4
SELECT r1.id, r1.x, r1.s, r1.k FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE r2.s < 'B' AND r2.k = r1.k);
-- view v5
SELECT r1.x, r2.id FROM items AS r1 CROSS JOIN stock AS r2;
-- view v6
SELECT id, k, s FROM (SELECT id, k, s FROM items) AS r1;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (1, 1, 2, 'a', NULL, '1995-01-31'), (3, 10, 1, 'b', NULL, '1996-02-29'), (4, 7, -1, 'ab', NULL, '1996-02-29');
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (3, 11, 3, 'ab', NULL, '1996-02-29');
-- step
-- skip: v3, v4, v5, v6
DELETE FROM sites WHERE sid BETWEEN 1 AND 4;
-- step
-- skip: v1, v4, v6
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v3, v4, v5, v6
INSERT INTO sites VALUES (2, 1, -1, 1);
-- step
-- skip: v3, v4, v5, v6
UPDATE sites SET y = 2 WHERE sid = 5;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO items VALUES (3, 6, 0, 'ab', -1.50, NULL);
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (1, 2, 1, 2, 'b');
-- step
-- skip: v1, v4, v5
INSERT INTO items VALUES (2, 2, NULL, 'b', 0.50, '1995-01-31');
-- step
-- skip: v1, v3, v5, v6
UPDATE items SET n = NULL WHERE id = 3;
-- step
-- skip: v1, v3, v4, v5
DELETE FROM items WHERE id = 3 AND k = 11;
-- step
-- skip: v1, v4, v5
INSERT INTO items VALUES (2, 0, 0, 'b', -1.50, '1995-03-01');
-- step
-- fails
INSERT INTO stock VALUES (1, 2, 2, 'B'), (3, 2, NULL, NULL), (NULL, 1, 3, 'B');
UPDATE items SET x = 3, d = NULL WHERE id BETWEEN 3 AND 6;
-- step
-- skip: v1, v3, v4, v5
UPDATE items SET n = -1.50 WHERE id = 3 AND k = 6;
-- step
-- skip: v4, v5, v6
UPDATE items SET x = 1 WHERE id = 2 AND k = 0;
-- step
-- skip: v3, v4, v5, v6
DELETE FROM sites;
-- step
-- skip: v4, v5
WITH written1 AS (DELETE FROM items WHERE id = 2 RETURNING 1), written2 AS (INSERT INTO sites VALUES (2, -1, 1, 2) RETURNING 1), written3 AS (INSERT INTO notes VALUES (4, 1, 2, -1, 'B'), (0, 0, 0, -1, 'a') RETURNING 1) INSERT INTO items VALUES (3, 11, 2, 'B', -1.50, '1995-03-01'), (9, 9, 1, 'ab', 0.50, '1996-02-29');
-- step
-- skip: v1, v3, v4, v5
DELETE FROM items WHERE id = 4 AND k = 7;
-- step
-- skip: v1, v3, v4, v5
INSERT INTO items VALUES (6, 8, -1, NULL, -1.50, '1995-03-01');
-- step
-- skip: v1, v3, v5
TRUNCATE items;
-- step
-- skip: v1, v3, v4, v5, v6
-- repair: v4
-- step
-- skip: v3, v4, v5
INSERT INTO sites VALUES (3, 3, -1, 2);
-- step
-- skip: v1, v4, v5
INSERT INTO items VALUES (2, 2, 1, 'ab', -1.50, NULL), (4, 2, 1, NULL, NULL, '1996-02-29'), (3, 0, 1, 'ab', 1.00, '1996-02-29'), (2, 0, 1, 'a', NULL, '1995-03-01');
-- step
-- skip: v1, v4, v5
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (2, 2, 3, 'B');
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (4, 3, NULL, 'b', -1.50, '1995-03-01');
-- step
-- skip: v1, v4
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(3 AS int), CAST(NULL AS int), CAST('b' AS text), CAST(-1.50 AS numeric(9, 2)), CAST('1996-02-29' AS date)), (7, 6, 3, 'B', 0.00, '1995-03-01')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id AND items.k = new_rows.k WHEN MATCHED THEN UPDATE SET d = new_rows.d WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v3, v4, v5, v6
INSERT INTO sites VALUES (4, 1, NULL, -1);
ALTER TABLE stock ADD COLUMN spare int DEFAULT 1;
UPDATE items SET n = 0.00 WHERE n = -1.50;
ALTER TABLE stock DROP COLUMN spare;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (3, 3, 2, 'b', 2.25, '1995-03-01'), (1, 7, 2, 'a', NULL, '1995-03-01'), (5, 1, 2, NULL, 2.25, '1995-03-01');
-- step
-- skip: v1, v3, v4, v6
BEGIN;
UPDATE items SET n = 0.50 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET n = 10.00 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET n = 1.00 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET n = 10.00 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v5
UPDATE items SET n = 10.00 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v5, v6
UPDATE items SET n = 0.50 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET n = 0.50 WHERE id = 7 AND k = 6;
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET n = 1.00 WHERE id = 7 AND k = 6;
-- step
-- skip: v3, v4, v5, v6
UPDATE items SET n = 0.00 WHERE id = 7 AND k = 6;
-- step
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (3, 3, 0, 'a'), (1, NULL, 2, 'a'), ('oops', -1, NULL, 'a');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1, v4
BEGIN;
INSERT INTO items VALUES (1, 2, -1, 'a', NULL, '1995-01-31'), (7, 2, 0, 'a', 0.50, '1995-01-31'), (-1, 2, -1, 'a', -1.50, '1996-02-29'), (10, 11, 0, 'a', 0.50, '1995-01-31');
-- step
-- skip: v1, v3, v4, v6
UPDATE items SET x = -1 WHERE x IS NULL;
-- step
ROLLBACK;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (1, 11, 2, NULL, 0.00, '1995-03-01');
-- step
-- skip: v1, v3, v4, v5
UPDATE items SET d = d WHERE id = 7;
-- step
-- skip: v1, v3, v5
UPDATE items SET n = n WHERE id = 1 AND k = 7;
UPDATE items SET s = 'ab' WHERE id = 3 AND k = 3;
-- step
-- skip: v1, v3, v4
INSERT INTO items VALUES (9, 2, 1, 'b', 0.00, NULL);
-- step
-- skip: v1, v4
INSERT INTO items VALUES (13, 2, 2, 'b', 0.50, NULL);
-- step
-- skip: v1, v3, v4, v6
DELETE FROM stock;
-- step
-- skip: v1, v3, v4
WITH written1 AS (UPDATE items SET x = 3 WHERE id = 13 AND k = 2 RETURNING 1), written2 AS (DELETE FROM notes WHERE nid = 4 RETURNING 1), written3 AS (INSERT INTO stock VALUES (3, 2, 1, NULL) RETURNING 1) UPDATE items SET x = 2, s = 'a' WHERE id = 4 AND k = 2;
-- step
-- skip: v1, v3, v4, v5, v6
UPDATE items SET d = '1996-02-29' WHERE id BETWEEN 1 AND 4;
-- step
-- skip: v1, v3, v4
DELETE FROM items WHERE k = 3;
-- step
-- skip: v3, v4, v5
UPDATE items SET k = 12 WHERE id = 13 AND k = 2;
