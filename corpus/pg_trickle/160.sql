-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  | rollback to_null |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.compact_threshold = '1';
SET pg_trickle.merge_seqscan_threshold = '1';
SET pg_trickle.change_buffer_durability = 'sync';
SET pg_trickle.merge_join_strategy = 'nested_loop';
SET pg_trickle.template_cache = 'off';
CREATE TABLE stock (id int, k int, f float8, ok boolean, PRIMARY KEY (id, k));
INSERT INTO stock VALUES (1, 1, 0.5, FALSE), (3, 5, -2.5, FALSE), (6, 5, -0.5, FALSE), (4, 1, -0.5, TRUE);
-- view v1 DIFFERENTIAL
SELECT id, k, ok FROM stock WHERE ok OR (f <> CAST(-1.5 AS float8));
-- step
DELETE FROM stock WHERE ok = FALSE;
-- step
INSERT INTO stock VALUES (5, 4, NULL, TRUE), (5, 2, NULL, TRUE), (4, 3, 1.0, FALSE), (2, 5, 2.25, TRUE);
-- step
MERGE INTO stock USING (VALUES (CAST(2 AS int), CAST(5 AS int), CAST(2.25 AS float8), CAST(FALSE AS boolean)), (8, -1, -1.5, TRUE)) AS new_rows(id, k, f, ok) ON stock.id = new_rows.id AND stock.k = new_rows.k WHEN MATCHED THEN UPDATE SET ok = new_rows.ok WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.f, new_rows.ok);
MERGE INTO stock USING (VALUES (CAST(8 AS int), CAST(-1 AS int), CAST(-1.5 AS float8), CAST(TRUE AS boolean)), (6, 2, -1.5, FALSE)) AS new_rows(id, k, f, ok) ON stock.id = new_rows.id AND stock.k = new_rows.k WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.f, new_rows.ok);
-- step
UPDATE stock SET f = 0.5 WHERE id = 6 AND k = 2;
-- step
BEGIN;
UPDATE stock SET ok = NULL WHERE id = 5;
ROLLBACK;
UPDATE stock SET f = -2.5 WHERE id = 4 AND k = 1;
-- step
BEGIN;
DELETE FROM stock WHERE id = 6;
SAVEPOINT p;
INSERT INTO stock VALUES (4, 3, 1.0, TRUE), (2, 8, -1.5, TRUE) ON CONFLICT (id, k) DO UPDATE SET ok = excluded.ok;
INSERT INTO stock VALUES (2, 2, 1.0, TRUE);
RELEASE p;
DELETE FROM stock WHERE id = 5;
COMMIT;
