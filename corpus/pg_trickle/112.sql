-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | from_null several_tables |  | several_tables | from_null | truncate |  | to_null |  |  | to_null |  |  | rollback several_tables |  |  |  |  |  | several_tables |  |  |  |  |  |  |  |  |  | several_tables to_null | several_tables to_null | from_null to_null | from_null | from_null several_tables |  |  |  | several_tables to_null |  |  |  | to_null |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2), d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int);
INSERT INTO items VALUES (3, -1, -1, NULL, NULL), (1, 1, NULL, 2.25, '1995-01-31'), (2, -1, NULL, 0.50, '1995-03-01'), (4, 2, 0, 0.50, '1996-02-29'), (6, 2, 1, 10.00, '1995-01-31'), (8, 0, 2, 10.00, '1995-01-31');
INSERT INTO stock VALUES (1, 3, -1), (3, 2, 3);
-- view v1 IMMEDIATE
SELECT r1.id, r1.k, r1.x, r1.d, r1.n FROM items AS r1;
-- view v2 DIFFERENTIAL
SELECT id, x, d FROM items AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2);
-- step
INSERT INTO items VALUES (5, 2, NULL, -1.50, '1995-03-01');
DELETE FROM items WHERE id = 5;
DELETE FROM items WHERE id = 6;
-- step
INSERT INTO items VALUES (7, NULL, 1, NULL, '1995-03-01');
INSERT INTO items VALUES (5, 1, 2, -1.50, '1995-01-31');
-- step
INSERT INTO items VALUES (11, NULL, 1, NULL, '1995-03-01');
UPDATE items SET k = -1 WHERE id = 5;
-- step
BEGIN;
INSERT INTO stock VALUES (5, NULL, 1);
INSERT INTO items VALUES (6, -1, 3, NULL, '1995-01-31');
UPDATE stock SET k = 0 WHERE id = 5;
DELETE FROM stock WHERE id = 5;
COMMIT;
-- step
WITH written AS (DELETE FROM items WHERE k = -1 RETURNING 1) INSERT INTO items VALUES (10, 1, 2, 2.25, NULL);
-- step
INSERT INTO items VALUES (9, NULL, 2, -1.50, NULL);
INSERT INTO stock VALUES (6, 2, 2);
-- step
UPDATE items SET x = 2, d = '1995-03-01' WHERE id = 1;
-- step
TRUNCATE items;
INSERT INTO items VALUES (2, -1, 1, 1.00, '1995-03-01');
UPDATE items SET x = -1 WHERE id = 2;
-- step
BEGIN;
UPDATE items SET k = 1 WHERE id = 2;
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (4, -1, NULL), (5, 0, 0), (NULL, 0, NULL);
ROLLBACK TO p;
COMMIT;
-- step
BEGIN;
UPDATE items SET n = NULL WHERE id = 2;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (1, 3, 1, -1.50, '1995-03-01'), (4, 2, 1, -1.50, '1996-02-29'), ('oops', 1, -1, 0.50, NULL);
ROLLBACK TO p;
COMMIT;
-- step
DELETE FROM items WHERE id = 2;
-- step
-- skip: v2
DELETE FROM stock WHERE id = 6;
-- step
UPDATE stock SET x = 2 WHERE id = 3;
DELETE FROM stock WHERE id = 3;
INSERT INTO items VALUES (4, 2, -1, 10.00, '1995-03-01');
UPDATE items SET n = NULL WHERE id = 4;
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (1, NULL, 2, 1.00, '1995-03-01');
-- step
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (1, 0, 1, NULL, '1995-03-01');
-- step
BEGIN;
DELETE FROM stock WHERE id = 1;
UPDATE items SET d = '1996-02-29', x = 3 WHERE n IS NULL;
-- refresh
ROLLBACK;
-- step
-- skip: v1
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2
INSERT INTO items VALUES (3, 0, 1, NULL, '1995-03-01');
-- step
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2
INSERT INTO items VALUES (3, 0, 1, NULL, '1995-03-01');
-- step
-- skip: v1
INSERT INTO stock VALUES (1, 1, 0);
-- step
UPDATE items SET k = 1 WHERE id = 3;
UPDATE items SET k = 1 WHERE id = 3;
UPDATE items SET k = -1 WHERE id = 3;
UPDATE items SET k = 0 WHERE id = 3;
WITH written AS (DELETE FROM stock WHERE x = 0 RETURNING 1) DELETE FROM items WHERE id = 3;
INSERT INTO stock VALUES (1, 2, 1);
-- step
-- skip: v1
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v2
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2
INSERT INTO items VALUES (3, -1, -1, 0.00, '1995-01-31');
DELETE FROM items WHERE x = -1;
INSERT INTO items VALUES (1, NULL, 1, 2.25, '1996-02-29');
-- step
-- skip: v2
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (1, -1, 2, 10.00, '1995-03-01'), (2, 2, NULL, 10.00, NULL), (0, 1, 0, 1.00, '1995-03-01'), (4, 2, 2, NULL, '1996-02-29');
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (4, 2, 1, NULL, '1996-02-29');
INSERT INTO items VALUES (7, 0, -1, 0.50, '1995-03-01');
-- step
-- skip: v2
BEGIN;
INSERT INTO items VALUES (3, -1, 1, 2.25, '1995-01-31'), (5, NULL, 1, NULL, '1996-02-29'), (8, 0, -1, 1.00, '1996-02-29'), (9, NULL, 1, 2.25, '1996-02-29');
-- step
-- skip: v2
INSERT INTO items VALUES (6, 1, -1, 2.25, '1996-02-29'), (12, 0, 3, 0.50, NULL), (11, -1, 2, 0.00, '1996-02-29');
COMMIT;
-- step
-- skip: v2
INSERT INTO items VALUES (12, 1, 3, 0.50, NULL), (14, NULL, 0, 1.00, '1995-03-01') ON CONFLICT (id) DO NOTHING;
-- step
-- skip: v2
UPDATE items SET x = x + 1 WHERE id = 8;
-- step
BEGIN;
INSERT INTO items VALUES (15, 2, NULL, 0.00, '1995-03-01');
INSERT INTO stock VALUES (2, 2, NULL);
INSERT INTO stock VALUES (5, 1, 1);
-- step
MERGE INTO stock USING (VALUES (CAST(5 AS int), CAST(NULL AS int), CAST(1 AS int)), (1, 2, 0)) AS new_rows(id, k, x) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x);
ROLLBACK;
-- step
UPDATE items SET x = NULL WHERE x = -1;
INSERT INTO items VALUES (12, 0, 3, 0.50, '1995-03-01'), (16, -1, NULL, NULL, NULL) ON CONFLICT (id) DO UPDATE SET d = excluded.d;
-- step
-- skip: v2
WITH written AS (DELETE FROM items WHERE id BETWEEN 9 AND 12 RETURNING 1) INSERT INTO items VALUES (17, 3, 2, NULL, '1996-02-29');
UPDATE items SET n = 0.50 WHERE id = 5;
-- step
-- skip: v2
INSERT INTO stock VALUES (1, 2, 2);
INSERT INTO items VALUES (9, 0, -1, NULL, '1995-01-31');
UPDATE items SET x = 2 WHERE k = 2;
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v2
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (0, 1, 0, 1.00, '1995-03-01'), (6, 1, NULL, 2.25, '1996-02-29');
-- step
-- skip: v1
INSERT INTO stock VALUES (3, 0, 2);
-- step
DELETE FROM stock WHERE id = 3;
UPDATE items SET k = NULL WHERE id = 9;
-- step
-- skip: v2
DELETE FROM items WHERE k IS NULL;
-- step
-- skip: v2
INSERT INTO items VALUES (5, NULL, 1, 0.50, '1996-02-29'), (14, NULL, 0, 1.00, '1995-03-01'), (9, NULL, -1, NULL, '1995-01-31');
-- step
-- skip: v2
INSERT INTO items VALUES (10, 3, 2, 0.50, NULL);
DELETE FROM items WHERE id = 16;
DELETE FROM items WHERE id = 17;
-- step
-- skip: v2
BEGIN;
DELETE FROM items WHERE x = 0;
UPDATE items SET d = NULL WHERE id = 1;
DELETE FROM items;
COMMIT;
-- step
-- skip: v2
INSERT INTO items VALUES (4, 2, 0, 0.00, '1996-02-29');
