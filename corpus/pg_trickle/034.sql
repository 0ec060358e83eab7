-- engine: pg_trickle
-- origin: grown
-- options: append_only
-- transitions: first_match several_tables |  | several_tables to_null | first_match from_null several_tables to_null | last_match to_null | to_null
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.merge_join_strategy = 'hash_join';
SET pg_trickle.aggregate_fast_path = 'off';
SET pg_trickle.ivm_use_enr = 'on';
SET pg_trickle.buffer_partitioning = 'auto';
CREATE TABLE items (id int PRIMARY KEY, x int, n numeric(9, 2));
CREATE TABLE stock (id int PRIMARY KEY, x int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, z int, city text);
INSERT INTO items VALUES (4, 0, 0.00);
INSERT INTO stock VALUES (2, 3, FALSE), (4, 1, NULL), (5, NULL, TRUE), (6, NULL, TRUE);
INSERT INTO sites VALUES (3, 2, 'null'), (0, 3, 'a'), (2, 2, 'ab');
-- view v1 DIFFERENTIAL
SELECT stock.id, stock.x, stock.ok FROM stock WHERE NOT EXISTS(SELECT 1 FROM sites WHERE sites.z <= 2 AND sites.z = stock.id);
-- view v2 DIFFERENTIAL
SELECT stock.id, stock.x FROM stock UNION ALL SELECT items.id, items.x FROM items;
-- step
INSERT INTO stock VALUES (3, 0, FALSE);
INSERT INTO items VALUES (2, 2, 0.50);
-- step
DELETE FROM stock WHERE id = 5;
-- step
BEGIN;
UPDATE stock SET x = NULL WHERE x = 0;
SAVEPOINT p;
UPDATE sites SET z = NULL WHERE sid = 2;
ROLLBACK TO p;
INSERT INTO stock VALUES (1, 1, NULL);
COMMIT;
-- step
INSERT INTO sites VALUES (6, 1, '');
MERGE INTO stock USING (VALUES (CAST(4 AS int), CAST(1 AS int), CAST(FALSE AS boolean)), (7, NULL, TRUE)) AS new_rows(id, x, ok) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET ok = new_rows.ok WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.x, new_rows.ok);
UPDATE stock SET ok = NULL WHERE id = 4;
-- step
UPDATE sites SET z = NULL WHERE sid = 0;
-- fails
INSERT INTO items VALUES (3, 1, 1.00), (1, 0, 0.00), (2, 2, 0.50);
UPDATE stock SET ok = TRUE WHERE ok = FALSE;
-- step
-- skip: v1
UPDATE items SET x = NULL WHERE x = 2;
