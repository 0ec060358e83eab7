-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  | rollback | from_null |  |  | to_null |  |  |  | to_null |  | to_null | from_null |  |  |  |  |  |  |  |  |  |
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '2';
SET pg_trickle.cdc_trigger_mode = 'row';
CREATE TABLE items (id int, k int, s text, PRIMARY KEY (id, k));
INSERT INTO items VALUES (3, 1, 'B'), (3, -1, 'ab'), (1, 3, 'B'), (4, 2, 'ab');
-- view v1 DIFFERENTIAL
SELECT id, k, s FROM items AS r1;
-- step
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (5, 2, NULL);
-- step
UPDATE items SET s = 'b' WHERE id = 1;
INSERT INTO items VALUES (7, 1, 'B');
-- step
UPDATE items SET s = 'ab' WHERE id = 3 AND k = 1;
INSERT INTO items VALUES (7, 8, 'B');
-- step
UPDATE items SET s = NULL WHERE id = 5;
UPDATE items SET s = 'a' WHERE id BETWEEN 1 AND 3;
-- step
UPDATE items SET s = 'b' WHERE id = 1 AND k = 3;
UPDATE items SET s = 'a' WHERE id = 7 AND k = 1;
-- step
INSERT INTO items VALUES (7, 2, 'B');
-- step
BEGIN;
DELETE FROM items;
INSERT INTO items VALUES (2, 2, 'a');
-- refresh
ROLLBACK;
UPDATE items SET s = 'a' WHERE id = 7 AND k = 8;
UPDATE items SET s = 'B' WHERE id = 7 AND k = 8;
UPDATE items SET s = 'B' WHERE id = 7 AND k = 8;
-- step
UPDATE items SET s = 'B' WHERE id = 5;
-- step
INSERT INTO items VALUES (6, 11, 'a');
-- step
UPDATE items SET s = 'null' WHERE id = 7;
-- refresh
-- step
UPDATE items SET s = NULL WHERE id = 1 AND k = 3;
-- step
UPDATE items SET s = 'o''k' WHERE s = 'a';
-- step
UPDATE items SET s = 'B' WHERE id = 7;
-- step
INSERT INTO items VALUES (11, 2, 'NULL');
-- step
UPDATE items SET s = 'b' WHERE id = 6 AND k = 11;
UPDATE items SET s = NULL WHERE id = 7;
-- step
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
UPDATE items SET s = NULL WHERE id = 5 AND k = 2;
UPDATE items SET s = 'ab' WHERE id = 11 AND k = 2;
-- step
UPDATE items SET s = 'b' WHERE id BETWEEN 5 AND 7;
WITH written AS (DELETE FROM items WHERE id = 5 RETURNING 1) INSERT INTO items VALUES (3, 10, 'ab');
-- step
-- fails
INSERT INTO items VALUES (1, 3, 'b'), (9, 3, 'null'), (7, 2, 'b');
DELETE FROM items WHERE id = 11;
-- step
-- fails
INSERT INTO items VALUES (1, 2, 'B'), (2, 8, 'a '), ('oops', 3, NULL);
-- step
DELETE FROM items WHERE k = 10;
-- step
INSERT INTO items VALUES (3, 10, 'ab');
-- step
DELETE FROM items WHERE id = 7;
-- step
INSERT INTO items VALUES (5, 1, 'a"b');
INSERT INTO items VALUES (7, 4, 'B');
-- step
DELETE FROM items WHERE id = 5 AND k = 1;
-- step
DELETE FROM items WHERE id = 7 AND k = 4;
-- repair: v1
UPDATE items SET s = 'a"b' WHERE id = 3 AND k = 10;
-- step
MERGE INTO items USING (VALUES (CAST(3 AS int), CAST(10 AS int), CAST('null' AS text)), (3, -1, 'B')) AS new_rows(id, k, s) ON items.id = new_rows.id AND items.k = new_rows.k WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.s);
-- step
DELETE FROM items WHERE id = 3 AND k = 10;
