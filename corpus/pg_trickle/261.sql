-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: partition_by=HASH:1
-- transitions: |  |  |  | several_tables |  |  |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, n numeric(9, 2));
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO items VALUES (2, 3, 2.25), (3, 2, 0.50), (6, 2, 0.00), (5, 2, -1.50);
INSERT INTO sites VALUES (4, 2), (1, 1), (-1, 2);
-- view v2 AUTO
WITH w1 AS (SELECT r1.id, r1.n FROM (SELECT r3.id, r3.n FROM items AS r3 WHERE r3.k < r3.id) AS r1) SELECT r2.id, r2.n FROM w1 AS r2;
-- step
UPDATE items SET n = -1.50 WHERE id = 6;
-- step
-- skip: v2
DELETE FROM items WHERE id = 2;
-- step
BEGIN;
INSERT INTO items VALUES (4, 1, 2.25);
UPDATE items SET n = 0.00 WHERE id = 5;
-- step
DELETE FROM items WHERE n = 2.25;
COMMIT;
-- step
UPDATE items SET n = 0.50 WHERE id = 5;
INSERT INTO items VALUES (1, -1, 2.25);
INSERT INTO sites VALUES (7, 1);
INSERT INTO items VALUES (4, 2, 10.00);
-- step
-- fails
INSERT INTO sites VALUES (8, 2), (5, 1), (NULL, 1);
DELETE FROM items WHERE id = 6;
-- step
DELETE FROM items WHERE id = 1;
-- step
MERGE INTO items USING (VALUES (CAST(5 AS int), CAST(-1 AS int), CAST(0.50 AS numeric(9, 2))), (7, 1, 2.25)) AS new_rows(id, k, n) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.n);
-- step
-- skip: v2
INSERT INTO items VALUES (1, 1, 1.00);
UPDATE items SET k = 2 WHERE id = 1;
-- step
-- skip: v2
UPDATE sites SET k = -1;
-- step
UPDATE items SET k = 1 WHERE id = 3;
DELETE FROM items WHERE id = 3;
UPDATE items SET k = 1 WHERE id = 1;
DELETE FROM items WHERE id = 1;
UPDATE items SET k = 3 WHERE id = 4;
DELETE FROM items WHERE id = 4;
-- step
DELETE FROM items WHERE id = 7;
