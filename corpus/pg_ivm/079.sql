-- engine: pg_ivm
-- origin: grown
-- transitions: first_match | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables |  | last_match truncate |  |  | last_match |  |  | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables |  |  |  | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | to_null | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match to_null | to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE stock (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, x int, s text, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, z int, rent numeric(9, 2), big bigint);
CREATE TABLE notes (nid int, sid int, u int, w int, tag text);
INSERT INTO items VALUES (4, 0, -1, 'a '), (1, 0, 2, 'a"b'), (5, -1, NULL, '$1'), (6, -1, 2, '{a}');
INSERT INTO stock VALUES (2, 0, 2, ' ', -1.5, FALSE), (1, 0, 2, 'ab', NULL, TRUE), (5, 0, -1, 'b', 0.5, FALSE);
INSERT INTO sites VALUES (3, 0, 1, 10.00, 2), (4, -1, 3, 0.50, 2), (1, 1, 3, NULL, -1);
INSERT INTO notes VALUES (3, -1, 0, 1, 'ab'), (NULL, 3, 2, 0, 'a"b'), (2, 2, 1, 0, '$1'), (2, 3, -1, NULL, 'B');
-- view v1
SELECT * FROM sites AS r1;
-- view v2
SELECT r1.id, r1.s, r1.k, r3.u, r2.w FROM items AS r1 LEFT JOIN (notes AS r2 LEFT JOIN notes AS r3 ON r2.w = r3.u) ON r1.k = r3.u;
-- view v5
SELECT id, x, s, k FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM stock AS r2 WHERE id = r1.id AND k = r1.k);
-- view v6
SELECT DISTINCT x FROM items;
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (8, 2, -1, 2, 'ab'), (4, 2, -1, -1, 'b');
-- step
-- skip: v2, v5
DELETE FROM sites WHERE k = 1;
-- step
-- skip: v1, v6
BEGIN;
INSERT INTO stock VALUES (5, NULL, -1, 'b', 0.5, FALSE);
-- step
-- skip: v1, v2, v6
DELETE FROM stock WHERE id = 5 AND k = 0;
-- step
-- skip: v1, v5, v6
COMMIT;
DELETE FROM items WHERE id = 1;
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (2, 3, 0, 1, ' ');
-- step
-- skip: v1, v2, v6
TRUNCATE stock;
-- step
-- skip: v1, v5, v6
UPDATE items SET s = 'b' WHERE id = 5;
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 5;
-- step
-- skip: v1, v5, v6
DELETE FROM notes WHERE nid = 8;
-- step
-- skip: v2, v5, v6
BEGIN;
INSERT INTO sites VALUES (4, 2, 3, 0.50, 2);
-- step
-- skip: v2, v5, v6
DELETE FROM sites WHERE sid = 4 AND k = -1;
-- step
-- skip: v1, v5, v6
COMMIT;
INSERT INTO notes VALUES (NULL, -1, 1, NULL, NULL);
-- step
-- skip: v5
INSERT INTO items VALUES (2, 1, 1, 'b');
-- step
-- skip: v1, v5, v6
DELETE FROM notes WHERE u = 0;
-- step
-- skip: v1, v5, v6
INSERT INTO notes VALUES (2, 4, 0, 2, '$1');
-- step
-- skip: v1, v5
INSERT INTO items VALUES (5, 0, NULL, 'B');
-- step
-- skip: v5, v6
BEGIN;
INSERT INTO sites VALUES (4, 1, 3, 0.50, 2);
-- step
-- skip: v2, v5, v6
DELETE FROM sites WHERE sid = 4 AND k = 2;
-- step
-- skip: v1, v2, v6
COMMIT;
-- step
-- skip: v2, v6
UPDATE sites SET k = k + -1 WHERE sid = 3;
-- step
-- skip: v5, v6
UPDATE items SET k = 0 WHERE id = 2;
-- step
-- skip: v2, v5, v6
BEGIN;
INSERT INTO sites VALUES (4, 1, 1, 0.50, 2);
-- step
-- skip: v2, v5, v6
DELETE FROM sites WHERE sid = 4 AND z = 3;
-- step
-- skip: v1, v5, v6
COMMIT;
-- step
-- skip: v1, v2, v5, v6
INSERT INTO notes VALUES (6, -1, NULL, 2, 'a'), (-1, NULL, 2, 2, 'b');
-- step
-- skip: v1, v5
DELETE FROM items WHERE id = 6;
-- step
-- skip: v2, v5, v6
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v2, v6
INSERT INTO stock VALUES (1, 1, 2, 'a ', 2.25, FALSE);
-- step
-- skip: v2, v5, v6
UPDATE sites SET k = NULL WHERE sid = 3;
-- step
-- skip: v2, v5
DELETE FROM sites WHERE sid = 3;
-- step
-- skip: v1, v5, v6
COPY items FROM STDIN (FORMAT csv);
-- copy: 0,-1,1,"ab"
-- step
-- skip: v2, v5, v6
INSERT INTO sites VALUES (4, 2, 3, 1.00, 2);
-- step
-- skip: v2, v6
INSERT INTO stock VALUES (4, 1, 2, 'a', -1.5, FALSE);
-- step
-- skip: v1, v2, v5, v6
INSERT INTO notes VALUES (9, 4, 3, 1, ' '), (2, 4, 1, 2, NULL);
-- step
-- skip: v1, v5, v6
INSERT INTO items VALUES (7, 1, -1, ' ');
-- step
-- skip: v1, v5, v6
DELETE FROM items WHERE id = 0;
-- step
-- skip: v1, v5
UPDATE items SET x = NULL, k = NULL WHERE id = 7;
-- step
-- skip: v2, v5, v6
UPDATE sites SET z = NULL WHERE sid = 4;
