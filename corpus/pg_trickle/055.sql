-- engine: pg_trickle
-- origin: grown
-- transitions: first_match last_match | first_match last_match | last_match | first_match several_tables | first_match several_tables | first_match last_match several_tables to_null
-- setup
SET pg_trickle.buffer_partitioning = 'auto';
SET pg_trickle.template_cache_max_entries = '1';
SET pg_trickle.ivm_use_enr = 'on';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, z int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, body text);
INSERT INTO items VALUES (1, 2, NULL, 'B'), (4, 1, 1, 'a'), (2, 2, 1, 'B'), (7, 1, 2, 'a'), (5, -1, NULL, 'B'), (6, 1, 1, 'B');
INSERT INTO sites VALUES (4, 2, 2, 1, 3), (1, 1, 2, NULL, 3), (-1, 1, 0, 2, 2), (3, 1, 3, 1, 1);
INSERT INTO notes VALUES (1, 3, 4, 'B'), (2, -1, 1, 'b');
-- view v2 DIFFERENTIAL
SELECT nid, body FROM notes AS r1 WHERE u IN (SELECT id FROM items AS r2 WHERE x = nid);
-- view v3 DIFFERENTIAL
SELECT k, s FROM items AS r1 WHERE EXISTS(SELECT 1 FROM items AS r2 WHERE id = r1.id AND k > r1.k) UNION SELECT id AS k, s FROM items AS r3;
-- step
DELETE FROM items WHERE k = 1;
-- step
INSERT INTO items VALUES (4, 1, 1, 'a'), (7, 1, 2, 'a'), (6, 1, 1, 'B');
-- step
-- skip: v3
DELETE FROM notes WHERE nid = 1;
-- step
-- skip: v2
UPDATE sites SET k = 2 WHERE sid = 1;
INSERT INTO items VALUES (10, 1, 2, NULL);
-- step
-- skip: v2
INSERT INTO items VALUES (9, 3, 2, NULL), (8, 2, NULL, 'a'), (11, 1, 2, 'B'), (0, 2, 2, NULL);
UPDATE items SET k = 2 WHERE id = 11;
UPDATE notes SET body = 'B' WHERE nid = 2;
INSERT INTO items VALUES (12, 12, 2, 'a');
-- step
-- skip: v2
UPDATE items SET x = NULL WHERE id = 0;
UPDATE sites SET k = -1 WHERE sid = 1;
DELETE FROM items WHERE id = 1;
MERGE INTO items USING (VALUES (CAST(4 AS int), CAST(1 AS int), CAST(2 AS int), CAST('a' AS text)), (1, 0, 1, NULL)) AS new_rows(id, k, x, s) ON items.id = new_rows.id WHEN MATCHED THEN UPDATE SET x = new_rows.x WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s);
