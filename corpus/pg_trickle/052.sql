-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  | from_null |  |  |  |  |  | key_changed | to_null |  | from_null |  |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2), d date, PRIMARY KEY (id, k));
INSERT INTO items VALUES (1, 2, NULL, 'a', -1.50, '1995-03-01'), (4, 5, 0, 'b', 1.00, '1995-01-31'), (3, 6, 1, 'a', 10.00, '1996-02-29'), (3, 7, NULL, 'b', 1.00, '1996-02-29'), (5, 5, 2, 'ab', 0.50, NULL), (3, 2, 2, 'ab', NULL, '1996-02-29');
-- view v1 DIFFERENTIAL
SELECT id, k, x, d FROM items ORDER BY id DESC, 2, 3, 4 LIMIT 1;
-- view v2 DIFFERENTIAL
SELECT coalesce(r1.k, 0) AS k FROM items AS r1 WHERE s IN ('b', 'ab') AND NOT (id < ANY (SELECT k FROM items AS r2)) ORDER BY coalesce(r1.k, 0) DESC LIMIT 1 OFFSET 1;
-- view v3 DIFFERENTIAL
SELECT id, k, x, d FROM items WHERE (x = 2) IS DISTINCT FROM (x BETWEEN 1 AND 2);
-- step
-- skip: v1, v2
DELETE FROM items WHERE d = '1996-02-29';
-- step
-- skip: v1, v2
INSERT INTO items VALUES (3, 6, 1, 'a', 10.00, '1996-02-29'), (3, 7, NULL, 'b', 1.00, '1996-02-29'), (3, 2, 2, 'ab', NULL, '1996-02-29');
-- step
-- skip: v1, v2
DELETE FROM items WHERE id = 1;
DELETE FROM items WHERE id = 3;
-- step
DELETE FROM items WHERE id = 5 AND k = 5;
WITH written AS (DELETE FROM items WHERE id = 4 RETURNING 1) INSERT INTO items VALUES (3, 2, 1, 'b', 0.50, '1996-02-29');
-- step
-- skip: v2
DELETE FROM items WHERE k = 2;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 3, 0, NULL, 10.00, '1996-02-29');
-- step
-- skip: v2, v3
DELETE FROM items WHERE x = 0;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 3, 0, NULL, 10.00, '1996-02-29');
-- step
-- skip: v2, v3
UPDATE items SET s = 'ab' WHERE x = 0;
UPDATE items SET x = 2 WHERE id = 1 AND k = 3;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (3, 5, 1, 'B', NULL, '1995-01-31');
DELETE FROM items WHERE x = 1;
-- step
-- skip: v2
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(3 AS int), CAST(2 AS int), CAST('ab' AS text), CAST(10.00 AS numeric(9, 2)), CAST('1995-01-31' AS date)), (2, 2, 1, 'a', 2.25, '1996-02-29')) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id AND items.k = new_rows.k WHEN MATCHED THEN UPDATE SET d = new_rows.d WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
-- step
-- skip: v2
DELETE FROM items WHERE k = 2;
-- step
-- skip: v2
UPDATE items SET x = x + -1 WHERE id = 1 AND k = 3;
-- step
-- skip: v3
INSERT INTO items VALUES (5, 1, 3, 'ab', NULL, '1995-01-31');
-- step
-- skip: v2
INSERT INTO items VALUES (4, 4, NULL, 'a', 1.00, '1996-02-29');
UPDATE items SET id = 6 WHERE id = 5 AND k = 1;
DELETE FROM items WHERE x = 1;
DELETE FROM items WHERE d = '1996-02-29';
-- step
-- skip: v2, v3
UPDATE items SET x = 2, d = '1995-03-01' WHERE id = 6 AND k = 1;
UPDATE items SET d = NULL WHERE id = 6 AND k = 1;
-- step
-- skip: v3
COPY items FROM STDIN (FORMAT csv);
-- copy: 3,1,,"ab",2.25,1995-03-01
-- copy: 5,2,0,"a",1.00,1995-01-31
-- step
-- skip: v2, v3
UPDATE items SET d = '1995-01-31' WHERE id BETWEEN 5 AND 6;
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 5 AND k = 2;
-- step
-- skip: v3
UPDATE items SET s = 'b' WHERE id = 6 AND k = 1;
DELETE FROM items WHERE id = 6 AND k = 1;
-- step
BEGIN;
INSERT INTO items VALUES (2, 1, -1, 'b', 1.00, '1996-02-29');
SAVEPOINT p;
MERGE INTO items USING (VALUES (CAST(3 AS int), CAST(1 AS int), CAST(NULL AS int), CAST('b' AS text), CAST(2.25 AS numeric(9, 2)), CAST('1995-03-01' AS date)), (6, 6, 2, 'b', NULL, NULL)) AS new_rows(id, k, x, s, n, d) ON items.id = new_rows.id AND items.k = new_rows.k WHEN MATCHED THEN UPDATE SET s = new_rows.s WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.n, new_rows.d);
DELETE FROM items WHERE id = 3;
-- refresh
ROLLBACK TO p;
DELETE FROM items WHERE id = 2;
COMMIT;
-- step
-- skip: v2, v3
DELETE FROM items WHERE s = 'ab';
-- step
-- skip: v2
INSERT INTO items VALUES (2, 4, 3, 'b', 2.25, '1996-02-29');
UPDATE items SET x = 1 WHERE id = 2;
-- step
-- skip: v2
DELETE FROM items WHERE d = '1996-02-29';
INSERT INTO items VALUES (4, 1, 1, 'b', 2.25, '1996-02-29'), (0, 4, 3, 'b', 0.50, NULL);
