-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables |  |  |  |  |  |  |  | several_tables | several_tables | to_null | from_null | extreme_removed from_null several_tables | several_tables to_null | several_tables to_null | extreme_removed to_null | extreme_removed | several_tables | several_tables | extreme_removed to_null | rollback | rollback | rollback
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, n numeric(9, 2));
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, city text, rent numeric(9, 2), big bigint);
INSERT INTO items VALUES (1, 1, -1.50), (5, 1, 0.00), (6, 0, -1.50), (2, -1, 1.00), (7, 1, 2.25);
INSERT INTO sites VALUES (1, 3, 1, 2, 'a', 0.50, 1), (2, 0, -1, -1, 'a', NULL, 1), (4, 1, 2, 1, 'a', 0.00, 1);
-- view v1 IMMEDIATE
SELECT min(rent) FILTER(WHERE city LIKE 'a%') AS c1, y, sum((CASE WHEN big <> 0 THEN 6 / big END)) AS c2 FROM sites WHERE least((big <> 2), FALSE) GROUP BY 2 ORDER BY y DESC, 1, 3 LIMIT 3;
-- view v2 IMMEDIATE
WITH w1 AS (SELECT id, k FROM items AS r2 WHERE k <= 1) SELECT * FROM w1 AS r1;
-- step
-- skip: v1
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1
UPDATE sites SET y = -1 WHERE sid = 4;
UPDATE sites SET big = 0 WHERE sid = 4;
-- step
-- skip: v1
DELETE FROM sites WHERE rent IS NULL;
INSERT INTO sites VALUES (2, 0, -1, -1, 'a', NULL, 1);
UPDATE items SET k = 0 WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 2;
UPDATE items SET k = -1 WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 1 WHERE id = 2;
UPDATE items SET k = 2 WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 3 WHERE id = 2;
UPDATE items SET k = -1 WHERE id = 2;
-- step
-- skip: v1
INSERT INTO items VALUES (5, 0, 0.50);
-- step
-- skip: v1
INSERT INTO sites VALUES (6, NULL, 0, NULL, 'a', 10.00, 2), (5, 2, NULL, 3, NULL, 0.00, 2), (0, 2, 1, NULL, 'ab', 10.00, 2);
UPDATE sites SET big = 1 WHERE big = 2;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1
MERGE INTO items USING (VALUES (CAST(1 AS int), CAST(2 AS int), CAST(-1.50 AS numeric(9, 2))), (5, 2, 1.00)) AS new_rows(id, k, n) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.n);
-- step
-- skip: v1
DELETE FROM items WHERE id = 5;
UPDATE items SET k = NULL WHERE id BETWEEN 1 AND 2;
-- step
-- skip: v1
INSERT INTO items VALUES (3, 1, 1.00);
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 2;
UPDATE items SET k = 2 WHERE k IS NULL;
UPDATE sites SET rent = 1.00 WHERE sid = 2;
DELETE FROM sites WHERE sid = 2;
DELETE FROM sites WHERE big = 1;
INSERT INTO sites VALUES (2, 1, 2, 0, 'a', 2.25, -1);
INSERT INTO items VALUES (6, 1, -1.50), (8, 0, NULL) ON CONFLICT (id) DO UPDATE SET k = excluded.k;
-- step
-- skip: v1
INSERT INTO sites VALUES (3, 3, -1, 1, 'a', NULL, NULL);
BEGIN;
UPDATE items SET k = NULL WHERE k = 0;
-- step
-- skip: v1
INSERT INTO sites VALUES (7, 1, 2, 1, 'a', 0.00, 1);
COMMIT;
-- step
UPDATE items SET k = NULL WHERE k = 2;
-- fails
INSERT INTO sites VALUES (5, 1, 1, -1, 'a', NULL, 2), (1, NULL, 0, 2, NULL, -1.50, 1), (4, 1, -1, 1, 'a', 0.00, 0);
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v2
INSERT INTO sites VALUES (5, 1, 2, 2, 'a', 0.50, 0);
DELETE FROM sites WHERE big = 0;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (9, 1, 0.50), (0, 1, -1.50);
-- step
-- skip: v1
UPDATE sites SET k = 3;
UPDATE items SET k = 2 WHERE id = 6;
-- step
-- skip: v2
UPDATE sites SET rent = NULL WHERE sid = 7;
UPDATE sites SET city = 'ab' WHERE sid = 7;
-- step
-- skip: v1
UPDATE sites SET y = 1 WHERE sid = 7;
INSERT INTO sites VALUES (2, 0, 2, 2, 'B', 1.00, NULL), (4, 0, NULL, 1, NULL, 0.50, -1);
BEGIN;
UPDATE items SET k = 1 WHERE id = 6;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 6;
-- step
-- skip: v1
UPDATE items SET k = 0 WHERE id = 6;
