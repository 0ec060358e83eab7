-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match | first_match | first_match to_null | first_match | first_match | first_match key_changed | first_match | first_match |  | first_match | from_null | first_match key_changed | first_match | from_null |  | several_tables to_null | first_match | first_match |  | first_match | first_match | first_match to_null | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean, stock_extra json);
INSERT INTO items VALUES (3, 0, 1, NULL, 1.00, NULL), (4, 2, 0, NULL, -1.50, '1995-03-01'), (1, 3, 0, 'b', 0.50, NULL), (6, 1, 1, NULL, 10.00, '1996-02-29'), (7, -1, NULL, 'a', 10.00, '1995-02-28');
INSERT INTO stock VALUES (3, 1, 0, 'ab', -1.5, FALSE, '[]'), (2, 3, -1, NULL, -1.5, TRUE, '{"a": 1}');
-- view v1 DIFFERENTIAL
SELECT * FROM items AS r1;
-- view v2 IMMEDIATE
SELECT DISTINCT k, x FROM items;
-- step
UPDATE items SET x = 1 WHERE id = 1;
UPDATE items SET k = 1 WHERE id = 1;
-- step
INSERT INTO items VALUES (2, 2, 2, 'ab', 2.25, '1995-03-01');
-- step
INSERT INTO items VALUES (10, 0, 2, 'a', 0.00, '1995-03-02');
-- step
UPDATE items SET n = NULL WHERE id = 10;
DELETE FROM items WHERE id = 10;
INSERT INTO items VALUES (8, 3, NULL, NULL, -1.50, '1995-03-02');
-- step
BEGIN;
INSERT INTO items VALUES (5, 3, NULL, 'b', 1.00, '1995-02-28');
SAVEPOINT p;
INSERT INTO items VALUES (9, -1, 3, 'a', 0.50, '1995-03-01');
ROLLBACK TO p;
UPDATE items SET n = 0.00 WHERE n = 10.00;
COMMIT;
-- step
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (3, NULL, NULL, 'B', 1.00, '1995-02-28');
-- step
DELETE FROM items WHERE id = 4;
DELETE FROM items WHERE id = 8;
UPDATE items SET id = 9 WHERE id = 6;
-- step
-- skip: v2
DELETE FROM items WHERE d IS NULL;
-- step
-- skip: v2
INSERT INTO items VALUES (1, 1, 1, 'b', 0.50, NULL);
-- step
UPDATE items SET k = -1 WHERE id = 9;
-- step
INSERT INTO items VALUES (8, 1, NULL, 'a', 0.50, '1995-02-28');
-- step
UPDATE items SET d = '1995-02-28' WHERE id = 1;
DELETE FROM items WHERE id = 1;
-- step
UPDATE items SET id = 1 WHERE id = 5;
INSERT INTO items VALUES (5, NULL, 0, 'B', 0.50, '1995-01-31');
-- step
INSERT INTO stock VALUES (4, 1, 3, 'a', NULL, TRUE, NULL);
INSERT INTO items VALUES (4, 1, 2, 'ab', 0.50, '1996-02-29');
UPDATE items SET s = 'a' WHERE id = 5;
-- step
UPDATE items SET x = -1 WHERE id = 8;
UPDATE items SET k = -1 WHERE id = 8;
-- step
-- skip: v2
UPDATE items SET s = 'a' WHERE id = 1;
-- step
WITH written AS (UPDATE items SET n = 0.50, x = NULL WHERE id BETWEEN 1 AND 4 RETURNING 1) UPDATE stock SET k = -1 WHERE id = 3;
-- step
INSERT INTO items VALUES (6, 2, 0, NULL, 2.25, '1995-03-01'), (10, 1, 1, 'B', -1.50, '1995-03-01'), (11, 2, 2, 'a', -1.50, NULL), (12, 2, 1, 'a', 2.25, NULL);
DELETE FROM items WHERE id = 7;
-- step
DELETE FROM items WHERE id = 5;
INSERT INTO items VALUES (5, 1, NULL, NULL, -1.50, '1995-02-28');
-- step
DELETE FROM items WHERE x = 1;
-- step
BEGIN;
UPDATE items SET x = x + 1 WHERE id = 5;
DELETE FROM items WHERE d = '1995-02-28';
-- step
-- skip: v2
MERGE INTO items USING (VALUES (CAST(6 AS int), CAST(2 AS int), CAST(0 AS int), CAST(NULL AS text), CAST(2.25 AS numeric(9, 2)), CAST('1995-03-01' AS date)), (7, 2, NULL, 'B', 1.00, '1995-03-01')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
COMMIT;
-- step
INSERT INTO items VALUES (6, 2, 0, NULL, NULL, '1995-03-01'), (8, 1, -1, 'ab', 2.25, '1995-03-01') ON CONFLICT (id) DO UPDATE SET n = excluded.n;
INSERT INTO items VALUES (1, 2, 2, 'a', -1.50, NULL);
-- step
DELETE FROM items WHERE s = 'a';
