-- engine: pg_trickle
-- origin: grown
-- options: append_only
-- transitions: first_match | first_match | key_changed | rollback | first_match | first_match | first_match | first_match key_changed rollback |  |  | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT k FROM items AS r2) SELECT k FROM w1 AS r1 INTERSECT SELECT k FROM items AS r3;
-- step
INSERT INTO items VALUES (3, 2, 2), (2, 2, -1);
-- step
BEGIN;
INSERT INTO items VALUES (4, 2, -1);
UPDATE items SET k = 1 WHERE id = 2;
UPDATE items SET k = 1 WHERE k = 2;
COMMIT;
-- step
INSERT INTO items VALUES (7, 1, 2);
UPDATE items SET k = 1 WHERE id = 4;
BEGIN;
INSERT INTO items VALUES (0, 1, -1);
SAVEPOINT p;
WITH written AS (DELETE FROM items WHERE id = 0 RETURNING 1) INSERT INTO items VALUES (1, 1, 2);
ROLLBACK TO p;
UPDATE items SET id = 1 WHERE id = 2;
COMMIT;
-- step
BEGIN;
INSERT INTO items VALUES (5, 1, 3);
DELETE FROM items WHERE k = 1;
ROLLBACK;
-- step
DELETE FROM items WHERE id = 4;
UPDATE items SET k = -1 WHERE id = 0;
INSERT INTO items VALUES (6, 1, 1);
-- step
INSERT INTO items VALUES (8, 1, -1);
UPDATE items SET k = k WHERE k = 1;
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (3, 1, 2), (1, 1, -1), (7, 1, 2), (6, 1, 1), (8, 1, -1);
-- step
UPDATE items SET id = 5 WHERE id = 3;
BEGIN;
DELETE FROM items WHERE id = 1;
INSERT INTO items VALUES (1, 1, -1);
UPDATE items SET k = 3 WHERE id = 7;
ROLLBACK;
UPDATE items SET k = 2 WHERE id = 8;
-- step
INSERT INTO items VALUES (10, 1, 0);
DELETE FROM items WHERE k = 1;
INSERT INTO items VALUES (1, -1, 1), (3, -1, 3);
-- step
UPDATE items SET k = -1 WHERE id = 8;
INSERT INTO items VALUES (6, -1, 1);
INSERT INTO items VALUES (2, -1, 3);
-- step
MERGE INTO items USING (VALUES (CAST(0 AS int), CAST(-1 AS int), CAST(-1 AS int)), (7, 1, 1)) AS new_rows(id, k, x) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x);
-- step
INSERT INTO items VALUES (-1, -1, 3);
INSERT INTO items VALUES (5, -1, 1);
DELETE FROM items WHERE id = 2;
INSERT INTO items VALUES (2, 2, 3);
INSERT INTO items VALUES (11, 1, -1), (12, 1, 2);
UPDATE items SET k = -1 WHERE k = 1;
