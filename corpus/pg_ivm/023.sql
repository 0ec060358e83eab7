-- engine: pg_ivm
-- origin: grown
-- transitions: | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | first_match from_null several_tables to_null | extreme_removed | extreme_removed | last_match several_tables | last_match several_tables | from_null last_match several_tables | last_match several_tables |  |  | first_match |  |  | first_match several_tables | first_match several_tables | first_match several_tables | extreme_removed | last_match | extreme_removed first_match last_match several_tables
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int UNIQUE, s text);
CREATE TABLE stock (id int, k int, s text, f float8);
CREATE TABLE sites (sid int, k int, y int UNIQUE, big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int);
INSERT INTO items VALUES (4, 2, 'ab'), (5, -1, 'b'), (2, 3, 'B');
INSERT INTO stock VALUES (2, 2, 'ab', 0.5), (2, -2, 'a', 0.5), (1, 0, 'a', 1.0), (3, -2, 'ab', 2.25), (2, 2, 'ab', 0.5);
INSERT INTO sites VALUES (4, NULL, 2, 0), (1, 1, 5, 0), (5, 1, 6, -1);
INSERT INTO notes VALUES (1, 1, NULL, 2), (4, 2, -1, -1), (5, 0, NULL, 2);
-- view v1
SELECT k, max(f) AS c1, id FROM stock AS r1 WHERE k > (-1) GROUP BY k, id;
-- view v2
SELECT id, s FROM stock WHERE s LIKE 'a%';
-- view v3
SELECT DISTINCT k FROM items;
-- view v4
SELECT r1.nid, r2.id, r1.sid, r1.u, r1.w, r2.k FROM notes AS r1 RIGHT JOIN items AS r2 ON r1.w = r2.k;
-- view v5
SELECT r1.sid, r2.sid AS c1 FROM notes AS r1 JOIN sites AS r2 ON r1.nid = r2.sid;
-- view v6
SELECT nid, w, sid, u FROM notes WHERE coalesce(u, 3) IS NULL AND EXISTS(SELECT 1 FROM sites WHERE big = notes.sid AND y <> u);
-- step
-- skip: v2, v4, v6
INSERT INTO sites VALUES (1, 1, 3, 0);
-- step
-- skip: v1, v2, v3, v4, v6
UPDATE items SET s = 'a' WHERE id = 2;
-- step
-- skip: v1, v3, v5, v6
INSERT INTO notes VALUES (3, 2, 2, 3);
-- step
-- skip: v1, v3, v4, v5
UPDATE stock SET k = NULL WHERE id = 3;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET k = 0 WHERE id = 3;
-- step
-- skip: v2, v3, v4, v5, v6
UPDATE stock SET k = -1 WHERE id = 3;
-- step
-- skip: v4, v6
DELETE FROM stock WHERE s = 'a';
-- step
-- skip: v3, v5, v6
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v4, v6
INSERT INTO stock VALUES (2, 2, 'ab', 0.5), (3, -1, 'ab', 2.25), (2, 2, 'ab', 0.5);
-- step
-- skip: v1, v2, v3, v4, v6
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v2, v5, v6
INSERT INTO items VALUES (1, 6, NULL), (3, 1, NULL), (7, NULL, NULL), (6, NULL, NULL);
-- step
-- skip: v1, v2, v3, v5, v6
UPDATE items SET s = 'a' WHERE s IS NULL;
INSERT INTO notes VALUES (3, 1, 0, -1);
-- step
-- skip: v2, v5, v6
DELETE FROM items WHERE id = 5;
-- step
-- fails
INSERT INTO stock VALUES (4, NULL, 'a', -1.5), (6, -2, 'a', NULL), ('oops', 0, 'b', 1.0);
-- step
-- skip: v1, v3, v4, v5, v6
INSERT INTO stock VALUES (7, NULL, 'ab', 1.0);
-- step
-- skip: v1, v2, v3, v6
INSERT INTO sites VALUES (5, -1, 4, 2);
-- step
-- skip: v1, v2, v3, v6
BEGIN;
DELETE FROM items WHERE id = 7;
-- step
-- skip: v1, v2, v4, v5
COMMIT;
-- step
-- skip: v1, v3, v4, v6
INSERT INTO stock VALUES (2, -1, 'a', 1.0);
-- step
-- skip: v2, v3, v5, v6
INSERT INTO notes VALUES (6, 2, NULL, 2);
-- step
-- skip: v1, v2, v3, v4, v6
INSERT INTO sites VALUES (1, 2, 3, 2);
-- step
-- skip: v3, v4, v5, v6
DELETE FROM stock WHERE s = 'ab';
-- step
-- skip: v1, v2, v3, v6
DELETE FROM notes WHERE nid BETWEEN 1 AND 3;
-- step
-- skip: v1, v2, v6
BEGIN;
DELETE FROM sites WHERE sid = 5;
