-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  | key_changed rollback |  |  |  |  |  |  |  |  |  |  |  |  |  | key_changed | truncate
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
INSERT INTO items VALUES (4, 2), (2, 1), (6, 0), (7, 2), (0, 2);
-- view v1 DIFFERENTIAL
SELECT DISTINCT ON (id) id, k FROM items WHERE id > 1 ORDER BY id NULLS FIRST, k NULLS FIRST;
-- step
INSERT INTO items VALUES (8, 2), (1, 2), (5, 2), (9, 2);
-- step
UPDATE items SET k = 1 WHERE id BETWEEN 8 AND 9;
-- step
INSERT INTO items VALUES (1, 0), (11, 1) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
INSERT INTO items VALUES (13, 1);
-- step
DELETE FROM items WHERE id = 6;
-- step
DELETE FROM items WHERE id = 5;
-- step
INSERT INTO items VALUES (5, 2);
-- step
INSERT INTO items VALUES (14, 0), (12, 0);
UPDATE items SET k = 1;
UPDATE items SET k = 3 WHERE id = 8;
-- step
BEGIN;
UPDATE items SET k = 0 WHERE id = 5;
UPDATE items SET k = -1 WHERE id = 5;
UPDATE items SET k = 3 WHERE id = 5;
UPDATE items SET k = 1 WHERE id = 5;
UPDATE items SET k = 2 WHERE id = 5;
UPDATE items SET k = 0 WHERE id = 5;
UPDATE items SET k = 2 WHERE id = 5;
UPDATE items SET k = 1 WHERE id = 5;
UPDATE items SET id = 6 WHERE id = 8;
-- refresh
ROLLBACK;
DELETE FROM items WHERE id = 5;
-- step
INSERT INTO items VALUES (5, 2);
DELETE FROM items WHERE id = 2;
COPY items FROM STDIN (FORMAT csv);
-- copy: 6,-1
-- copy: 2,-1
-- step
DELETE FROM items WHERE id = 9;
-- step
UPDATE items SET k = 3 WHERE id = 2;
DELETE FROM items WHERE id = 7;
-- step
INSERT INTO items VALUES (9, 3);
DELETE FROM items WHERE k = 1;
-- step
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO items VALUES (2, 3);
-- step
DELETE FROM items WHERE id = 2;
UPDATE items SET k = k + 2 WHERE id = 9;
UPDATE items SET k = 1 WHERE id = 6;
-- step
UPDATE items SET k = k WHERE id = 6;
UPDATE items SET k = 1 WHERE id = 9;
UPDATE items SET k = 0 WHERE k = 2;
-- step
UPDATE items SET k = 1 WHERE id = 5;
-- step
UPDATE items SET k = k + 2 WHERE id = 9;
-- step
INSERT INTO items VALUES (0, 1);
DELETE FROM items WHERE id BETWEEN 0 AND 6;
-- step
INSERT INTO items VALUES (2, 2);
UPDATE items SET k = 2 WHERE id = 9;
DELETE FROM items WHERE id = 2;
-- step
DELETE FROM items WHERE id = 9;
UPDATE items SET k = 1 WHERE id = 8;
DELETE FROM items WHERE id = 8;
INSERT INTO items VALUES (1, 2), (3, 2), (2, 2);
-- step
BEGIN;
UPDATE items SET id = 5 WHERE id = 1;
SAVEPOINT p;
MERGE INTO items USING (VALUES (CAST(5 AS int), CAST(0 AS int)), (0, 0)) AS new_rows(id, k) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k);
ROLLBACK TO p;
UPDATE items SET k = 1 WHERE id = 2;
COMMIT;
-- step
TRUNCATE items;
