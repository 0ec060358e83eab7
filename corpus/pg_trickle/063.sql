-- engine: pg_trickle
-- origin: grown
-- settings: default
-- transitions: | rollback |  | key_changed |  |  |  |  |  | several_tables |  |  | rollback several_tables |  |  | key_changed | key_changed | several_tables | several_tables |  |  | several_tables | several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int);
CREATE TABLE notes (nid int PRIMARY KEY, w int, tag text);
INSERT INTO items VALUES (1, 1), (5, 2), (2, 2), (7, 2);
INSERT INTO notes VALUES (2, 3, 'ab'), (5, 1, 'b'), (6, 1, 'b'), (3, 3, 'b');
-- view v1 AUTO
SELECT r1.nid, r1.w, r1.tag FROM notes AS r1 WHERE coalesce((r1.w = 3), FALSE);
-- view v2 AUTO
SELECT id, coalesce(items.k, 0) AS k FROM items;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 3;
-- step
BEGIN;
INSERT INTO notes VALUES (2, -1, 'ab'), (1, 0, 'a') ON CONFLICT (nid) DO UPDATE SET w = excluded.w;
ROLLBACK;
INSERT INTO notes VALUES (1, 1, 'a');
-- step
UPDATE notes SET w = 3 WHERE nid = 1;
-- step
-- skip: v2
UPDATE notes SET nid = 7 WHERE nid = 2;
UPDATE notes SET w = w + -1 WHERE w = 3;
DELETE FROM notes WHERE nid = 7;
-- step
-- skip: v1
INSERT INTO notes VALUES (4, 1, 'b');
UPDATE notes SET tag = 'ab' WHERE nid = 1;
UPDATE notes SET tag = 'B' WHERE nid = 1;
UPDATE notes SET tag = 'a' WHERE nid = 1;
UPDATE notes SET tag = 'ab' WHERE nid = 5;
INSERT INTO items VALUES (6, 2);
-- step
-- skip: v1
BEGIN;
UPDATE items SET k = 1 WHERE id = 5;
-- step
-- skip: v1
DELETE FROM items WHERE id = 7;
COMMIT;
-- step
-- fails
INSERT INTO items VALUES (7, 0), (8, 3), (6, 2);
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v1
DELETE FROM items WHERE id = 1;
UPDATE items SET k = 0 WHERE id = 2;
INSERT INTO notes VALUES (2, 2, 'a');
-- step
-- skip: v2
UPDATE notes SET w = w + -1 WHERE nid BETWEEN 5 AND 6;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 2;
-- step
BEGIN;
UPDATE items SET k = 1 WHERE id = 2;
INSERT INTO items VALUES (1, 2);
ROLLBACK;
DELETE FROM notes WHERE tag = 'a';
-- step
-- skip: v1
UPDATE notes SET w = 1 WHERE nid = 5;
INSERT INTO notes VALUES (2, 1, 'B'), (1, 1, 'a'), (7, 1, 'b');
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (2, 2), (6, 2);
-- step
-- skip: v1
UPDATE notes SET nid = 3 WHERE nid = 7;
MERGE INTO items USING (VALUES (CAST(6 AS int), CAST(-1 AS int)), (-1, 2)) AS new_rows(id, k) ON items.id = new_rows.id WHEN MATCHED THEN DELETE WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k);
-- step
-- skip: v1
UPDATE notes SET tag = 'ab', w = 0 WHERE nid = 4;
DELETE FROM notes WHERE nid = 1;
INSERT INTO notes VALUES (1, 1, 'a');
-- switch: v1 FULL
UPDATE items SET id = 6 WHERE id = -1;
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 6;
UPDATE items SET k = 2 WHERE id = 6;
UPDATE items SET k = 3 WHERE id = 6;
INSERT INTO notes VALUES (10, 1, 'ab');
-- step
-- skip: v1
WITH written AS (DELETE FROM notes WHERE nid = 5 RETURNING 1) INSERT INTO notes VALUES (8, 2, 'a');
DELETE FROM notes WHERE nid = 6;
INSERT INTO items VALUES (1, 3), (4, 3), (5, 3), (3, 3);
-- step
-- skip: v2
DELETE FROM notes WHERE tag = 'ab';
-- step
-- skip: v1
UPDATE items SET k = 2 WHERE id = 4;
UPDATE items SET k = 0 WHERE id = 4;
UPDATE items SET k = 3 WHERE id = 4;
UPDATE items SET k = 1 WHERE id = 4;
UPDATE items SET k = 1 WHERE id = 4;
UPDATE items SET k = 1 WHERE id = 4;
UPDATE items SET k = 2 WHERE id = 4;
UPDATE items SET k = -1 WHERE id = 4;
-- step
-- skip: v1
UPDATE items SET k = 0 WHERE id = 5;
UPDATE items SET k = 0 WHERE id = 2;
DELETE FROM notes WHERE nid = 3;
INSERT INTO notes VALUES (3, 1, 'b');
-- step
-- skip: v1
WITH written AS (UPDATE items SET k = 0 WHERE id = 6 RETURNING 1) INSERT INTO notes VALUES (4, 2, 'ab');
-- step
-- skip: v1
DELETE FROM items WHERE k = 0;
