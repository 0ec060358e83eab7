-- engine: pg_trickle
-- origin: grown
-- transitions: | from_null | from_null | from_null | from_null | to_null | to_null |  |  |  | to_null | from_null rollback
-- setup
SET pg_trickle.connection_pooler_mode = 'transaction';
SET pg_trickle.part3_max_scan_count = '1';
SET pg_trickle.compact_threshold = '0';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2));
INSERT INTO items VALUES (0, 2, -1, NULL, -1.50), (-1, -1, -1, NULL, 2.25), (1, 0, 1, NULL, -1.50), (3, 2, -1, NULL, NULL);
-- view v1 IMMEDIATE
SELECT id, k, x FROM items WHERE x IN (2, (-1)) AND length(s) IS NULL;
-- step
COPY items FROM STDIN (FORMAT csv);
-- copy: 2,3,2,"B",1.00
INSERT INTO items VALUES (7, 2, -1, NULL, 0.50), (6, NULL, 0, NULL, 10.00);
-- step
UPDATE items SET k = 1, x = 2 WHERE id = 0;
-- step
UPDATE items SET s = 'b' WHERE id BETWEEN -1 AND 1;
-- step
DELETE FROM items WHERE id = 7;
-- step
INSERT INTO items VALUES (7, 2, -1, 'a', 0.50);
UPDATE items SET s = 'B' WHERE id = 3;
-- step
UPDATE items SET k = 0 WHERE id = -1;
UPDATE items SET x = NULL WHERE id = 0;
UPDATE items SET s = 'ab' WHERE id = 2;
-- step
DELETE FROM items WHERE s = 'a';
UPDATE items SET x = 1 WHERE id = -1;
UPDATE items SET x = 2 WHERE id = 6;
-- step
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(0 AS int), CAST(2 AS int), CAST('b' AS text), CAST(-1.50 AS numeric(9, 2))), (7, 3, 2, NULL, NULL)) AS new_rows(id, k, x, s, n) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n);
-- step
UPDATE items SET s = NULL WHERE id = 7;
-- step
INSERT INTO items VALUES (4, 0, 1, 'b', 2.25);
-- step
INSERT INTO items VALUES (8, 1, -1, 'B', NULL), (10, 3, -1, 'ab', 0.00);
INSERT INTO items VALUES (14, -1, 0, 'ab', NULL), (13, 2, NULL, 'ab', 0.00), (11, 0, 2, 'ab', 0.50), (9, 2, NULL, 'ab', 2.25);
UPDATE items SET x = 2, s = NULL WHERE id = 4;
-- step
BEGIN;
UPDATE items SET s = 'b' WHERE id = 7;
