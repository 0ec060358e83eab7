-- engine: pg_trickle
-- origin: grown
-- options: partition_by=HASH:2
-- transitions: several_tables to_null | first_match | several_tables to_null | first_match from_null key_changed last_match several_tables to_null | from_null several_tables | from_null several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text);
INSERT INTO items VALUES (2, 1, 'a'), (4, 1, 'b'), (1, 1, 'ab');
INSERT INTO stock VALUES (1, 1, 'ab'), (4, 1, 'a'), (5, 1, 'ab'), (3, -1, 'ab'), (2, 1, 'a');
-- view v1 DIFFERENTIAL
SELECT r1.id, r1.k, r1.s FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM items AS r2 WHERE r2.k = r1.k);
-- step
INSERT INTO stock VALUES (8, 1, 'ab');
INSERT INTO stock VALUES (10, 1, 'B');
UPDATE stock SET k = NULL WHERE id = 4;
UPDATE items SET s = NULL WHERE k = 1;
-- step
INSERT INTO stock VALUES (6, 1, 'ab');
INSERT INTO items VALUES (7, -1, 'B');
-- step
UPDATE stock SET k = NULL WHERE s = 'a';
INSERT INTO items VALUES (-1, -1, 'B');
-- step
DELETE FROM stock WHERE s = 'ab';
INSERT INTO stock VALUES (1, 1, 'ab'), (5, 1, 'ab'), (3, -1, 'ab'), (8, 1, 'ab'), (6, 1, 'ab');
INSERT INTO stock VALUES (9, 1, 'B'), (11, 1, NULL);
INSERT INTO stock VALUES (7, 2, NULL);
INSERT INTO items VALUES (9, 2, 'B');
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST('b' AS text)), (3, NULL, 'a')) AS new_rows(id, k, s) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.s);
INSERT INTO items VALUES (5, 1, NULL), (10, 1, NULL), (11, -1, NULL), (6, 2, NULL);
INSERT INTO items VALUES (5, 1, NULL), (0, NULL, 'ab') ON CONFLICT (id) DO NOTHING;
INSERT INTO stock VALUES (12, NULL, NULL);
UPDATE stock SET s = NULL WHERE id = 5;
UPDATE stock SET s = 'a' WHERE id = 5;
UPDATE stock SET s = 'B' WHERE id = 5;
UPDATE stock SET s = 'ab' WHERE id = 5;
UPDATE stock SET s = 'ab' WHERE id = 5;
UPDATE stock SET s = 'B' WHERE id = 5;
UPDATE stock SET s = 'B' WHERE id = 5;
UPDATE stock SET s = 'a' WHERE id = 5;
UPDATE stock SET s = 'ab' WHERE id = 5;
UPDATE stock SET id = 14 WHERE id = 8;
-- step
UPDATE stock SET k = -1 WHERE id = 2;
DELETE FROM items WHERE id = 11;
DELETE FROM items WHERE id = 4;
-- step
UPDATE items SET k = 2 WHERE k IS NULL;
UPDATE stock SET k = k + 2 WHERE id = 5;
UPDATE stock SET k = 1 WHERE k IS NULL;
