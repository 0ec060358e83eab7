-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: several_tables |  |  | first_match from_null several_tables to_null |  | extreme_removed several_tables | extreme_removed first_match key_changed | extreme_removed several_tables to_null | extreme_removed first_match | extreme_removed first_match from_null several_tables | extreme_removed from_null several_tables | from_null several_tables | first_match from_null several_tables |  | several_tables | key_changed several_tables | first_match to_null | to_null | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
INSERT INTO items VALUES (4, 1, 'ab'), (2, 1, 'a'), (1, 1, 'a'), (3, 1, 'b'), (8, 1, 'b'), (6, -1, 'ab'), (7, -1, 'B');
-- view v1 AUTO
SELECT r2.s, bool_or((nullif((r2.k <= 0), TRUE))) AS c1, min(r2.k) AS c2 FROM (SELECT stock.id, stock.k, stock.s FROM stock) AS r2 CROSS JOIN (items AS r3 JOIN items AS r4 ON r3.k = r4.k) GROUP BY r2.s;
-- step
-- switch: v1 FULL
INSERT INTO stock VALUES (1, NULL, NULL);
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
UPDATE items SET s = 'a' WHERE id = 4;
DELETE FROM items WHERE id = 4;
-- step
DELETE FROM stock WHERE id = 1;
-- step
INSERT INTO items VALUES (1, -1, 'B'), (3, NULL, 'ab'), (5, 2, 'b');
UPDATE items SET s = NULL WHERE id = 1;
UPDATE items SET s = 'ab', k = NULL WHERE id BETWEEN 1 AND 3;
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (9, 2, 'B');
INSERT INTO items VALUES (10, 2, 'B');
UPDATE items SET k = NULL WHERE id = 5;
INSERT INTO stock VALUES (4, 3, 'B'), (2, 2, 'B');
UPDATE items SET s = NULL WHERE id = 1;
INSERT INTO items VALUES (4, 2, 'b');
INSERT INTO stock VALUES (5, 1, 'B');
-- step
DELETE FROM items WHERE k = -1;
-- step
DELETE FROM stock WHERE id = 5;
DELETE FROM items WHERE id = 5;
DELETE FROM items WHERE id = 1;
-- step
DELETE FROM stock WHERE k = 3;
INSERT INTO stock VALUES (4, 3, 'B');
DELETE FROM items WHERE s = 'b';
UPDATE items SET id = 1 WHERE id = 10;
DELETE FROM items WHERE id = 9;
INSERT INTO items VALUES (3, NULL, 'a'), (2, 0, 'b'), (5, 2, 'B'), (0, 2, 'ab');
UPDATE items SET s = 'B', k = 0 WHERE id = 0;
MERGE INTO stock USING (VALUES (CAST(4 AS int), CAST(-1 AS int), CAST('B' AS text)), (1, 2, 'b')) AS new_rows(id, k, s) ON stock.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.s);
-- step
DELETE FROM items WHERE id = 1;
UPDATE stock SET k = -1, s = NULL WHERE id = 2;
DELETE FROM stock WHERE id = 1;
-- step
UPDATE items SET s = 'B', k = 1 WHERE id BETWEEN 0 AND 2;
DELETE FROM items WHERE id = 0;
INSERT INTO items VALUES (6, 2, 'B');
BEGIN;
DELETE FROM stock WHERE k = -1;
COMMIT;
-- step
DELETE FROM items WHERE s = 'B';
INSERT INTO stock VALUES (3, NULL, 'B');
INSERT INTO items VALUES (1, 1, 'ab'), (5, 1, 'ab');
DELETE FROM items WHERE s = 'ab';
INSERT INTO stock VALUES (3, 0, 'B'), (2, 3, NULL) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
INSERT INTO stock VALUES (1, -1, 'b'), (6, -1, 'B'), (4, -1, 'a'), (5, -1, 'ab');
DELETE FROM stock WHERE k = -1;
UPDATE items SET k = k WHERE id = 3;
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (3, NULL, 'a');
INSERT INTO items VALUES (4, NULL, 'ab');
INSERT INTO items VALUES (2, NULL, 'b');
DELETE FROM items WHERE id = 2;
INSERT INTO items VALUES (6, 1, NULL);
-- step
UPDATE items SET s = 'ab' WHERE id = 6;
BEGIN;
UPDATE stock SET k = k + 2 WHERE id = 3;
SAVEPOINT p;
UPDATE stock SET s = 'ab' WHERE id = 3;
ROLLBACK TO p;
INSERT INTO items VALUES (7, 1, NULL);
INSERT INTO stock VALUES (1, 1, 'ab');
COMMIT;
-- step
UPDATE items SET s = 'B' WHERE id = 7;
UPDATE stock SET k = 1 WHERE id = 3;
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO items VALUES (2, 1, 'B');
UPDATE items SET k = k + 1 WHERE id = 2;
UPDATE stock SET s = 'b' WHERE id = 2;
-- step
INSERT INTO items VALUES (8, 2, 'B');
MERGE INTO items USING (VALUES (CAST(2 AS int), CAST(2 AS int), CAST('a' AS text)), (5, NULL, NULL)) AS new_rows(id, k, s) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.s);
INSERT INTO items VALUES (9, 1, 'B'), (1, NULL, NULL);
BEGIN;
WITH written AS (DELETE FROM items WHERE id = 6 RETURNING 1) INSERT INTO items VALUES (11, 1, 'ab');
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (6, 1, 'ab'), (-1, 1, 'ab'), (3, NULL, 'a');
ROLLBACK TO p;
COMMIT;
-- step
INSERT INTO stock VALUES (6, 1, 'ab');
BEGIN;
INSERT INTO items VALUES (-1, 1, 'a'), (6, 2, 'a'), (10, 1, 'a');
UPDATE stock SET s = 'b' WHERE id = 6;
COMMIT;
-- step
UPDATE items SET id = 16 WHERE id = 10;
DELETE FROM stock WHERE id = 7;
DELETE FROM items WHERE id = 1;
-- step
UPDATE items SET k = NULL WHERE id = 9;
UPDATE items SET k = 0 WHERE id = 16;
INSERT INTO items VALUES (14, 1, 'a');
DELETE FROM items WHERE id = 11;
-- step
INSERT INTO items VALUES (11, 1, 'ab');
UPDATE items SET k = NULL WHERE id = 14;
UPDATE items SET s = s WHERE id = 7;
INSERT INTO items VALUES (10, 1, 'ab'), (13, 1, 'ab');
DELETE FROM items WHERE s = 'ab';
UPDATE stock SET s = 'ab' WHERE id BETWEEN 2 AND 6;
-- switch: v1 FULL
-- step
BEGIN;
UPDATE items SET k = 2 WHERE id = 3;
UPDATE items SET k = 0 WHERE s = 'a';
INSERT INTO items VALUES (10, 2, 'b');
INSERT INTO stock VALUES (5, 3, 'ab');
ROLLBACK;
