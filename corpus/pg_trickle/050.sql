-- engine: pg_trickle
-- origin: grown
-- transitions: from_null several_tables to_null | key_changed several_tables to_null | several_tables |  |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (1, 2, 2, 'ab', 0.50, '1995-01-31'), (3, 2, 2, NULL, 1.00, '1995-01-31'), (2, 1, NULL, NULL, -1.50, '1995-03-01');
INSERT INTO stock VALUES (3, 2, 3, 'ab'), (5, -1, -1, 'B');
-- view v2 DIFFERENTIAL
SELECT id, k, x, lead(k, 2) OVER (PARTITION BY k ORDER BY id, x) AS c1, count(k) FILTER(WHERE id > 2) OVER (PARTITION BY id) AS c2 FROM stock WHERE s IS NOT NULL;
-- step
UPDATE items SET s = 'B' WHERE id = 3;
UPDATE items SET n = -1.50 WHERE id = 3;
UPDATE stock SET s = NULL, k = 0 WHERE x = -1;
-- step
UPDATE stock SET id = 2 WHERE id = 5;
DELETE FROM stock WHERE id = 2;
UPDATE items SET n = 10.00 WHERE id = 3;
UPDATE items SET n = NULL WHERE id = 3;
BEGIN;
UPDATE stock SET k = 3 WHERE id = 3;
UPDATE stock SET x = 2, s = 'b' WHERE id = 3;
-- step
INSERT INTO items VALUES (6, 2, 0, NULL, 0.50, '1995-01-31');
COMMIT;
BEGIN;
UPDATE stock SET k = 0 WHERE k = 3;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (7, 0, 3, 'a', 2.25, '1995-01-31'), (-1, 2, 2, NULL, 2.25, '1995-01-31'), (1, 2, 2, 'ab', 0.50, '1995-01-31');
ROLLBACK TO p;
COMMIT;
-- step
UPDATE items SET k = k WHERE id = 3;
-- step
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v2
INSERT INTO items VALUES (7, 1, -1, 'a', NULL, '1995-03-01');
DELETE FROM items WHERE id = 7;
MERGE INTO items USING (VALUES (CAST(6 AS int), CAST(2 AS int), CAST(0 AS int), CAST(NULL AS text), CAST(-1.50 AS numeric(9, 2)), CAST('1995-01-31' AS date)), (7, NULL, 1, 'a', 10.00, NULL)) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET n = new_rows.n WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
INSERT INTO stock VALUES (3, 1, 1, 'B');
-- refresh
