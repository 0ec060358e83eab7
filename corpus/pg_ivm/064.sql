-- engine: pg_ivm
-- origin: grown
-- transitions: first_match |  | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null | first_match from_null last_match several_tables to_null |  |  | extreme_removed last_match | to_null | from_null |  | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | rollback several_tables | rollback several_tables | extreme_removed last_match rollback several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  | extreme_removed first_match last_match several_tables | extreme_removed last_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int, k int, y int, big bigint);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, body text);
INSERT INTO items VALUES (4, 3, 0, 'b', 0.50), (4, 1, 3, 'a', 1.00), (4, -1, 1, 'ab', 0.00), (NULL, 2, NULL, 'b', 0.50), (4, -1, 1, 'ab', 0.00);
INSERT INTO stock VALUES (NULL, -1, 0, 'b', -1.5, TRUE), (1, 2, 2, 'ab', -1.5, TRUE), (NULL, 1, 1, 'b', NULL, TRUE), (1, 0, 0, NULL, 2.25, TRUE), (1, 2, 2, 'ab', -1.5, TRUE);
INSERT INTO sites VALUES (4, 2, NULL, NULL), (4, NULL, NULL, 2), (1, 2, 3, 2), (4, NULL, NULL, 2);
INSERT INTO notes VALUES (2, 2, 'a'), (4, NULL, 'B'), (5, 0, 'a'), (3, NULL, 'B');
-- view v1
SELECT max(r1.s) AS c1 FROM items AS r1 JOIN stock AS r2 USING (s) CROSS JOIN notes AS r3;
-- view v2
SELECT DISTINCT big FROM sites WHERE coalesce((y IS NULL), FALSE);
-- view v3
SELECT trim(least(notes.body, 'B')) AS body FROM notes;
-- view v4
SELECT id, k FROM stock WHERE (CASE x WHEN 1 THEN f ELSE CAST(0.5 AS float8) END) IS NULL;
-- view v5
SELECT r1.k, min(r1.k) AS c1 FROM items AS r1 JOIN sites AS r2 ON id = sid WHERE x > 2 GROUP BY r1.k;
-- view v6
SELECT count(*) AS c1, id FROM items GROUP BY id;
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO items VALUES (1, 2, 2, NULL, -1.50);
-- step
-- skip: v1, v2, v3, v4, v5
INSERT INTO items VALUES (5, 2, 0, 'a', 0.00);
-- step
-- skip: v1, v2, v4, v6
BEGIN;
UPDATE items SET x = 3 WHERE id = 1;
-- step
-- skip: v1, v2, v3, v4
UPDATE items SET id = NULL WHERE id = 4;
-- step
-- skip: v1, v3, v4, v6
UPDATE stock SET s = 'a' WHERE k = 0;
COMMIT;
UPDATE sites SET big = big + 2 WHERE sid = 4;
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (2, 0, 2, -1);
-- step
-- skip: v2, v5, v6
DELETE FROM notes;
-- step
-- skip: v2, v3, v4
DELETE FROM items;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET id = NULL WHERE id = 1;
-- step
-- fails
INSERT INTO stock VALUES (-1, 0, NULL, 'B', 0.5, TRUE), (5, 2, 2, 'b', 0.5, NULL), ('oops', NULL, -1, NULL, 0.5, TRUE);
UPDATE stock SET id = 4, x = 2 WHERE x = 1;
-- step
-- skip: v1, v4, v5, v6
DELETE FROM sites WHERE sid = 2;
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (5, NULL, 2, 2);
INSERT INTO stock VALUES (8, NULL, 0, 'ab', NULL, TRUE);
-- step
-- skip: v1, v2, v4
INSERT INTO items VALUES (2, 1, 2, 'b', 1.00);
-- step
-- skip: v2, v4, v5, v6
INSERT INTO notes VALUES (3, NULL, 'B');
-- step
-- skip: v1, v2, v3, v4, v5
UPDATE stock SET x = 2 WHERE id IS NULL;
INSERT INTO items VALUES (4, 0, 1, 'ab', -1.50);
-- step
-- skip: v1, v2, v3, v4, v5
BEGIN;
DELETE FROM sites WHERE big = 2;
INSERT INTO items VALUES (1, 2, 1, NULL, 0.00);
-- step
-- refresh
ROLLBACK;
UPDATE notes SET body = 'a' WHERE nid = 3;
-- step
BEGIN;
DELETE FROM sites WHERE sid = 1;
-- refresh
ROLLBACK;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO items VALUES (1, NULL, 3, 'B', -1.50);
-- step
-- skip: v1, v2, v3, v5, v6
INSERT INTO sites VALUES (1, 3, 2, 1);
-- step
-- skip: v1, v3, v4, v5, v6
DELETE FROM sites WHERE k IS NULL;
-- step
-- skip: v1, v2, v3, v4
INSERT INTO items VALUES (1, NULL, 3, 'B', -1.50);
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET k = 0 WHERE id = 4;
UPDATE items SET s = 'a' WHERE id = 4;
-- step
-- skip: v1, v2, v3, v4, v6
BEGIN;
UPDATE sites SET big = 1 WHERE sid = 1;
