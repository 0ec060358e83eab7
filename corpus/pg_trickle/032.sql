-- engine: pg_trickle
-- origin: grown
-- transitions: to_null |  | several_tables | several_tables |  | from_null |  |  |  | several_tables |  |  |  |  | truncate |  |  |  |  |  |  |  |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, d date);
CREATE INDEX ON items (d);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int);
INSERT INTO items VALUES (4, 3, '1995-01-30'), (3, 1, '1995-01-30');
INSERT INTO notes VALUES (4, 0, 2), (5, NULL, 2), (6, 1, 1);
-- view v1 DIFFERENTIAL
SELECT w, avg((sid / nullif(nid, 0))) AS c1 FROM notes GROUP BY w;
-- view v2 DIFFERENTIAL
SELECT id, k, d FROM items AS r1 WHERE d <> DATE '1995-01-31';
-- step
-- skip: v1
UPDATE items SET k = NULL WHERE id = 3;
-- step
DELETE FROM notes WHERE nid = 6;
-- step
DELETE FROM notes WHERE nid = 4;
UPDATE items SET d = '1995-02-01' WHERE id BETWEEN 3 AND 4;
-- step
DELETE FROM notes WHERE nid = 5;
DELETE FROM items WHERE k = 3;
DELETE FROM items;
-- step
-- skip: v1
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,1,1995-01-31
-- copy: 2,2,
-- copy: 1,1,
-- step
-- skip: v1
UPDATE items SET d = '1996-02-29' WHERE d IS NULL;
-- step
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1
BEGIN;
INSERT INTO items VALUES (6, 1, '1996-02-29');
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (4, 1, '1995-02-01');
-- step
BEGIN;
UPDATE items SET d = '1995-02-01' WHERE id BETWEEN 3 AND 4;
DELETE FROM items WHERE d = '1996-02-29';
INSERT INTO notes VALUES (1, 2, 1);
COMMIT;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO items VALUES (2, NULL, '1995-03-01');
-- step
-- skip: v2
BEGIN;
INSERT INTO notes VALUES (2, 2, 1);
-- step
INSERT INTO notes VALUES (1, 1, 1);
ROLLBACK;
-- step
-- skip: v1
TRUNCATE notes;
WITH written AS (DELETE FROM items WHERE id BETWEEN 3 AND 4 RETURNING 1) INSERT INTO items VALUES (6, 2, '1995-02-01');
-- step
-- skip: v1
DELETE FROM items WHERE id = 2;
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1
INSERT INTO items VALUES (1, 1, '1995-02-01');
-- step
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(NULL AS date)), (5, 0, '1995-01-31')) AS new_rows(id, k, d) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.d);
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 5;
UPDATE items SET d = '1996-02-29' WHERE id = 5;
-- step
-- skip: v2
INSERT INTO notes VALUES (3, 1, 1);
-- step
-- skip: v1
UPDATE items SET d = '1995-03-01' WHERE id = 5;
-- step
-- skip: v1
INSERT INTO items VALUES (-1, 1, '1995-01-30');
-- step
-- skip: v1
UPDATE items SET k = 0 WHERE id = 5;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 3;
-- step
INSERT INTO notes VALUES (3, 1, 1);
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(-1 AS int), CAST(2 AS int), CAST('1995-01-30' AS date)), (4, 0, '1995-03-01')) AS new_rows(id, k, d) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.d);
