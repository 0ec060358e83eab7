-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  | from_null to_null | to_null | to_null |  | to_null |  |  | from_null |  |  |  |  | from_null |  | to_null |  |  | from_null | from_null | from_null |  |  |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, n numeric(9, 2), d date);
-- view v1 DIFFERENTIAL
SELECT id, k, x, d FROM (SELECT id, k, x, d FROM items) AS r1;
-- step
INSERT INTO items VALUES (1, 3, 0, 0.50, '1995-01-31');
-- step
-- fails
INSERT INTO items VALUES (5, 0, -1, 2.25, '1995-03-01'), (4, 2, NULL, 1.00, '1995-01-31'), (1, 3, 0, 0.50, '1995-01-31');
-- step
INSERT INTO items VALUES (2, 0, 1, 1.00, '1995-03-01');
-- step
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (5, 3, 2, -1.50, '1996-02-29'), (3, 2, 3, -1.50, '1996-02-29');
-- step
INSERT INTO items VALUES (1, 0, 1, 1.00, '1995-03-01');
-- step
INSERT INTO items VALUES (8, 0, 1, 1.00, '1995-03-01');
INSERT INTO items VALUES (7, 0, 3, 0.50, '1995-01-31');
DELETE FROM items WHERE id = 2;
-- step
DELETE FROM items WHERE id = 1;
DELETE FROM items WHERE x = 2;
-- step
BEGIN;
UPDATE items SET k = NULL WHERE id = 3;
INSERT INTO items VALUES (4, 2, 2, 0.50, '1996-02-29'), (1, 2, 1, 0.50, NULL);
INSERT INTO items VALUES (1, 2, 1, 0.50, '1995-01-31'), (2, -1, 1, NULL, '1995-03-01') ON CONFLICT (id) DO UPDATE SET d = excluded.d;
COMMIT;
-- step
UPDATE items SET d = NULL WHERE id = 1;
-- step
UPDATE items SET k = NULL WHERE id = 7;
-- refresh
-- step
INSERT INTO items VALUES (10, 3, 1, 10.00, '1995-01-31');
-- step
INSERT INTO items VALUES (11, NULL, 2, NULL, '1995-03-01'), (5, 0, 2, 0.00, '1995-03-01');
UPDATE items SET d = NULL WHERE k = 2;
-- step
INSERT INTO items VALUES (6, 3, NULL, 10.00, '1995-03-01'), (9, 1, -1, 0.00, '1996-02-29'), (12, 1, NULL, 1.00, '1995-01-31');
-- step
DELETE FROM items WHERE id = 2;
-- step
DELETE FROM items WHERE id = 7;
-- refresh
UPDATE items SET d = '1995-03-01', x = 2 WHERE id = 1;
-- step
DELETE FROM items WHERE x = 1;
-- step
INSERT INTO items VALUES (8, 0, 1, 1.00, '1995-03-01'), (10, 3, 1, 10.00, '1995-01-31');
-- step
INSERT INTO items VALUES (2, 2, NULL, -1.50, NULL), (14, 0, NULL, NULL, NULL), (7, NULL, 3, 1.00, NULL);
-- step
UPDATE items SET x = 1 WHERE id = 7;
-- step
UPDATE items SET d = '1996-02-29' WHERE d IS NULL;
DELETE FROM items WHERE id = 14;
-- step
DELETE FROM items WHERE d = '1995-03-01';
-- step
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(2 AS int), CAST(2 AS int), CAST(0.50 AS numeric(9, 2)), CAST(NULL AS date)), (11, -1, 1, 10.00, NULL)) AS new_rows(id, k, x, n, d) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET d = new_rows.d WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.n, new_rows.d);
-- step
DELETE FROM items WHERE id = 12;
DELETE FROM items WHERE id = 9;
INSERT INTO items VALUES (6, 2, NULL, -1.50, '1996-02-29');
-- step
UPDATE items SET d = '1995-01-31', k = 3 WHERE id = 6;
INSERT INTO items VALUES (1, 0, 0, -1.50, '1996-02-29');
-- step
BEGIN;
UPDATE items SET x = x WHERE d = '1995-01-31';
UPDATE items SET k = 2 WHERE id = 7;
UPDATE items SET k = 0 WHERE id = 7;
UPDATE items SET k = 0 WHERE id = 7;
-- step
UPDATE items SET x = 3 WHERE id = 10;
UPDATE items SET x = 1 WHERE id = 10;
UPDATE items SET x = 2 WHERE id = 10;
UPDATE items SET x = 3 WHERE id = 10;
UPDATE items SET x = -1 WHERE id = 10;
UPDATE items SET x = 3 WHERE id = 10;
UPDATE items SET x = 0 WHERE id = 10;
UPDATE items SET x = -1 WHERE id = 10;
ROLLBACK;
-- step
UPDATE items SET x = 2, d = '1996-02-29' WHERE id = 6;
INSERT INTO items VALUES (9, 2, 0, 1.00, '1996-02-29');
-- step
UPDATE items SET x = x WHERE id BETWEEN 1 AND 3;
-- step
-- switch: v1 IMMEDIATE
INSERT INTO items VALUES (8, 2, 3, -1.50, '1995-03-01');
-- step
DELETE FROM items WHERE id = 7;
