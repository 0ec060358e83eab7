-- engine: pg_ivm
-- origin: grown
-- transitions: |  |  |  | extreme_removed | extreme_removed |  |  | to_null | to_null | extreme_removed | rollback | rollback | several_tables to_null | several_tables to_null |  | extreme_removed | extreme_removed | several_tables | several_tables | several_tables | to_null | to_null | extreme_removed |  |  |  | extreme_removed several_tables | extreme_removed several_tables | extreme_removed several_tables | several_tables | several_tables | several_tables | several_tables | extreme_removed truncate | extreme_removed truncate | extreme_removed | extreme_removed | extreme_removed |
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, w int, tag text);
INSERT INTO items VALUES (2, 2, 1, 'ab'), (4, -1, 3, 'B'), (3, 3, 2, 'a'), (5, 2, NULL, 'ab');
INSERT INTO stock VALUES (4, 1, NULL, 'b', 0.5), (3, 1, -1, 'a', -1.5);
INSERT INTO sites VALUES (2, 0, -1, -1), (5, 2, 2, 2), (-1, 1, 2, NULL), (6, -1, -1, 1);
CREATE FUNCTION items_hook() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN UPDATE notes SET w = 2 WHERE w = 1; RETURN NEW; END $$;
CREATE TRIGGER hook AFTER INSERT ON items FOR EACH ROW EXECUTE FUNCTION items_hook();
-- view v1
SELECT * FROM items AS r1;
-- view v2
SELECT nid, tag FROM (SELECT nid, tag FROM notes AS r1 CROSS JOIN sites AS r2) AS r3 WHERE nid = 1;
-- view v3
WITH w1 AS (SELECT y, z FROM sites AS r2 WHERE k > 0) SELECT nid, u, sid FROM notes AS r1 WHERE EXISTS(SELECT 1 FROM w1 AS r3);
-- view v4
SELECT id, count(((x <= 2) IS NOT NULL)) AS c1, k FROM stock GROUP BY id, k;
-- view v5
SELECT s, k, max(x) AS c1 FROM items WHERE x <= 3 GROUP BY s, k;
-- view v6
SELECT r1.f, max(r1.f) AS c1, r1.id FROM stock AS r1 GROUP BY r1.f, r1.id;
-- step
-- skip: v1, v2, v3, v5, v6
MERGE INTO sites USING (VALUES (CAST(5 AS int), CAST(2 AS int), CAST(1 AS int), CAST(2 AS int)), (0, 3, -1, NULL)) AS new_rows(sid, k, y, z) ON sites.sid = new_rows.sid WHEN MATCHED THEN UPDATE SET y = new_rows.y WHEN NOT MATCHED THEN INSERT VALUES (new_rows.sid, new_rows.k, new_rows.y, new_rows.z);
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (0, 2, 3, 'ab'), (1, 3, 4, 'ab'), (6, 0, 0, 'ab'), (8, 0, 2, 'ab');
-- step
-- skip: v1, v2, v3, v5
DELETE FROM sites WHERE z = 2;
INSERT INTO sites VALUES (5, 2, 1, 2);
INSERT INTO stock VALUES (5, 1, -1, 'B', 0.5);
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (11, -1, 2, NULL);
-- step
-- skip: v1, v2, v3, v5
UPDATE sites SET y = 0 WHERE y = -1;
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v2, v3, v5
INSERT INTO stock VALUES (4, 1, NULL, 'b', 0.5), (3, 1, -1, 'a', -1.5), (5, 1, -1, 'B', 0.5);
-- step
-- skip: v2, v3, v6
DELETE FROM items WHERE k = -1;
-- step
-- skip: v2, v4
UPDATE sites SET y = 2 WHERE sid = 2;
INSERT INTO items VALUES (4, 2, 2, 'a');
-- step
-- skip: v1, v2, v3, v5
-- create: v2_6
SELECT nid, tag FROM (SELECT nid, tag FROM notes AS r1 CROSS JOIN sites AS r2) AS r3 WHERE nid = 1;
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v1, v2, v3, v5, v6
-- drop: v2_6
UPDATE stock SET x = NULL WHERE id = 3;
DELETE FROM sites WHERE z = -1;
-- step
-- skip: v2, v3, v5
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
UPDATE stock SET s = 'a' WHERE s = 'b';
UPDATE stock SET k = 3 WHERE k = 1;
-- step
-- refresh
ROLLBACK;
UPDATE items SET s = s WHERE id = 6;
-- step
-- skip: v2, v3, v4, v6
UPDATE items SET s = 'B' WHERE id = 4;
-- step
-- skip: v3, v4, v6
-- refresh
UPDATE sites SET k = NULL WHERE sid = -1;
DELETE FROM items WHERE id BETWEEN 3 AND 5;
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (2, -1, -1, 'ab', 1.0);
-- step
-- skip: v1, v2, v3, v5
DELETE FROM stock WHERE x IS NULL;
-- step
-- skip: v1, v2, v3
INSERT INTO stock VALUES (4, 1, NULL, 'b', 0.5);
-- step
-- skip: v2, v4, v6
BEGIN;
INSERT INTO items VALUES (7, NULL, 0, NULL);
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (6, -1, 2, 'ab', NULL);
-- step
ROLLBACK;
-- step
-- skip: v1, v2, v3, v5, v6
BEGIN;
UPDATE sites SET y = NULL WHERE sid = 6;
-- step
DELETE FROM sites WHERE sid = 5;
UPDATE sites SET y = y + 2 WHERE sid = 0;
ROLLBACK;
-- step
-- skip: v2, v3, v4, v6
DELETE FROM items WHERE id = 1;
-- step
-- skip: v2, v3, v4
INSERT INTO items VALUES (-1, 3, 3, 'B');
-- step
-- skip: v1, v2, v3, v5
INSERT INTO stock VALUES (3, NULL, 1, 'b', 0.5);
-- step
-- skip: v1, v2, v3, v5
DELETE FROM stock WHERE id = 4;
-- step
-- skip: v3, v4, v6
DELETE FROM sites WHERE sid = 6;
-- step
-- skip: v2, v3, v4, v6
INSERT INTO items VALUES (3, NULL, 1, 'b');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET s = 'b', f = 0.5 WHERE id = 2;
-- step
-- skip: v2, v3, v4, v6
DELETE FROM items WHERE id = 8;
-- step
-- skip: v1, v4, v5, v6
INSERT INTO notes VALUES (1, 1, 0, NULL, NULL);
-- step
-- skip: v1, v2, v4, v5, v6
UPDATE notes SET u = 1 WHERE nid = 1;
-- step
-- skip: v1, v4, v5
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2, v3, v4, v6
TRUNCATE items;
-- step
-- skip: v2, v3, v4, v6
-- refresh
INSERT INTO items VALUES (3, 1, 1, 'b');
-- step
-- skip: v2, v3, v4, v6
BEGIN;
DELETE FROM items WHERE x = 1;
-- step
-- fails
DELETE FROM v6;
ROLLBACK;
-- step
-- skip: v2, v3, v4, v6
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO sites VALUES (7, 0, 1, NULL);
