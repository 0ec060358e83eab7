-- engine: pg_ivm
-- origin: grown
-- transitions: last_match |  |  |  | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | last_match several_tables to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  | first_match several_tables | first_match several_tables | last_match |  |  |  | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |  |  | key_changed several_tables | key_changed several_tables | key_changed several_tables | key_changed several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables | first_match rollback several_tables |  |  |  |  |  | truncate | truncate |  | truncate | first_match several_tables | first_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, w int, tag text);
INSERT INTO items VALUES (1, 2, 3), (3, 2, -1), (4, -1, 2), (6, 2, 2), (2, 1, 1);
INSERT INTO stock VALUES (2, 2, -1, 'b', TRUE), (3, -1, 1, 'B', FALSE);
INSERT INTO sites VALUES (1, 0, -1), (4, 2, 3);
INSERT INTO notes VALUES (2, -1, 2, 'ab'), (4, 3, 2, 'B');
-- view v2
WITH w1 AS (SELECT r1.y FROM sites AS r1) SELECT r2.y FROM w1 AS r2 WHERE (r2.y <= 3) OR (r2.y = 3);
-- view v3
SELECT r1.id, r1.x, r2.x AS c1 FROM items AS r1 FULL JOIN stock AS r2 ON r1.x = r2.x;
-- view v4
SELECT DISTINCT nid, sid, tag FROM notes;
-- step
-- skip: v2, v4
UPDATE items SET k = -1 WHERE id = 6;
DELETE FROM stock WHERE ok = TRUE;
-- step
-- skip: v4
INSERT INTO sites VALUES (2, -1, 3);
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (6, 3, 2, 'a');
-- step
-- fails
DELETE FROM v3;
INSERT INTO notes VALUES (4, 3, 2, 'b'), (3, 1, -1, 'B') ON CONFLICT (nid) DO UPDATE SET tag = excluded.tag;
-- step
-- skip: v2, v3
BEGIN;
WITH written AS (INSERT INTO notes VALUES (1, 2, 2, 'ab') RETURNING 1) UPDATE sites SET k = -1 WHERE sid = 1;
-- step
-- skip: v2, v3
SAVEPOINT p;
UPDATE sites SET k = k WHERE k = -1;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE y = -1;
-- step
ROLLBACK TO p;
UPDATE stock SET x = NULL WHERE id = 3;
-- step
-- skip: v2, v3, v4
COMMIT;
-- step
-- skip: v2, v3
BEGIN;
UPDATE notes SET tag = 'B' WHERE tag = 'b';
-- step
SAVEPOINT p;
UPDATE stock SET k = 2 WHERE id = 3;
ROLLBACK TO p;
WITH written AS (DELETE FROM sites WHERE y = 3 RETURNING 1) INSERT INTO sites VALUES (6, 3, 0);
-- step
-- skip: v2
COMMIT;
WITH written AS (DELETE FROM stock WHERE id = 3 RETURNING 1) DELETE FROM items WHERE id = 3;
-- step
-- skip: v3
DELETE FROM notes WHERE sid = 3;
-- step
-- skip: v2
INSERT INTO notes VALUES (4, 3, 2, 'B'), (6, 3, 2, 'a');
-- step
-- skip: v2, v4
INSERT INTO items VALUES (8, 3, 0);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (2, 3, -1, 'b', FALSE);
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v4
UPDATE items SET x = 0 WHERE id = 6;
-- step
-- skip: v2, v4
DELETE FROM items WHERE id = 6;
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (1, 0, -1), (3, 1, -1) ON CONFLICT (sid) DO NOTHING;
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (2, 2, 3, 'b', FALSE);
-- step
-- skip: v2, v4
INSERT INTO items VALUES (3, 2, 1);
-- step
-- skip: v2, v4
WITH written AS (DELETE FROM stock WHERE id = 2 RETURNING 1) INSERT INTO stock VALUES (5, 2, 1, 'ab', TRUE);
-- step
-- skip: v2, v4
INSERT INTO items VALUES (7, 2, 1);
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (8, 3, 2, 'B'), (5, 3, 1, 'B'), (9, 3, 1, 'b'), (7, 3, 3, 'a');
-- step
-- skip: v2, v3
UPDATE notes SET sid = 1 WHERE tag = 'a';
-- step
-- skip: v2, v3
-- refresh
BEGIN;
MERGE INTO notes USING (VALUES (CAST(1 AS int), CAST(2 AS int), CAST(2 AS int), CAST('ab' AS text)), (10, 2, 3, 'a')) AS new_rows(nid, sid, w, tag) ON notes.nid = new_rows.nid WHEN MATCHED THEN UPDATE SET tag = new_rows.tag WHEN NOT MATCHED THEN INSERT VALUES (new_rows.nid, new_rows.sid, new_rows.w, new_rows.tag);
-- step
-- skip: v2, v4
DELETE FROM items WHERE x = 2;
-- step
-- skip: v2, v3
UPDATE notes SET nid = 14 WHERE nid = 4;
-- step
-- skip: v2, v3
COMMIT;
UPDATE sites SET k = 3 WHERE sid = 3;
INSERT INTO notes VALUES (11, 0, 1, 'b'), (12, 0, 0, 'b'), (0, 0, -1, 'a'), (13, 0, 1, 'ab');
-- step
-- skip: v2, v4
BEGIN;
INSERT INTO items VALUES (6, 2, 1);
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (1, 2, 0, 'B', FALSE);
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 6;
-- step
-- refresh
ROLLBACK;
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v2, v4
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v4
INSERT INTO items VALUES (3, 2, 1);
-- step
-- fails
INSERT INTO stock VALUES (4, 2, 2, 'a', FALSE), (2, 2, NULL, 'ab', FALSE), ('oops', 3, 2, 'b', FALSE);
INSERT INTO sites VALUES (5, 3, 0);
-- step
-- skip: v2
DELETE FROM notes WHERE tag = 'ab';
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (2, -1, 2, 'ab'), (1, 2, 2, 'ab'), (13, 0, 1, 'ab');
-- step
-- skip: v3
BEGIN;
TRUNCATE sites;
-- step
-- skip: v2, v3, v4
COMMIT;
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (15, 2, 2, 'ab');
-- step
-- skip: v3
TRUNCATE notes;
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 2, 0, 'B', TRUE);
-- step
-- skip: v2, v4
INSERT INTO items VALUES (4, 0, 0);
-- step
-- skip: v4
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2, v4
INSERT INTO stock VALUES (3, 2, 0, 'B', TRUE);
-- step
-- skip: v3, v4
UPDATE items SET k = 2 WHERE id = 8;
-- step
-- skip: v2, v4
INSERT INTO items VALUES (5, 1, 0);
-- step
-- skip: v2, v3
INSERT INTO notes VALUES (4, 2, -1, 'b');
