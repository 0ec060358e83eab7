-- engine: pg_ivm
-- origin: grown
-- transitions: last_match several_tables to_null | last_match several_tables to_null |  | several_tables truncate | several_tables truncate | several_tables truncate |  |  |  | last_match several_tables | last_match several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables | first_match from_null several_tables |  | extreme_removed several_tables to_null | extreme_removed several_tables | extreme_removed several_tables |  | several_tables | several_tables |
-- setup
CREATE TABLE items (id int, k int, x int, s text, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text, f float8);
CREATE TABLE sites (sid int, k int, city text);
CREATE TABLE notes (nid int, sid int, w int, tag text);
INSERT INTO items VALUES (3, 2, 3, 'b', 10.00), (2, 2, NULL, 'B', 0.00), (NULL, -1, NULL, 'a', 0.00), (4, 1, 0, 'B', 10.00), (1, 3, 1, 'B', 1.00), (3, 2, 3, 'b', 10.00);
INSERT INTO stock VALUES (0, 0, 1, 'ab', 1.0), (3, NULL, 1, 'ab', 2.25), (3, 2, 1, 'ab', 2.25), (2, 2, -1, 'b', 0.5);
INSERT INTO sites VALUES (4, NULL, 'ab'), (2, 0, NULL), (1, 2, 'b'), (4, NULL, 'ab');
INSERT INTO notes VALUES (3, 4, -1, 'ab'), (4, 0, -1, 'b'), (1, 1, 3, 'ab'), (3, 4, -1, 'ab');
-- view v1
SELECT k, min(n) AS c1, min(n) AS c2 FROM items AS r1 GROUP BY k;
-- view v2
SELECT r1.id, r1.k, r1.s, r1.f FROM stock AS r1 WHERE EXISTS(SELECT 1 FROM sites AS r2 WHERE r2.city = r1.s);
-- view v3
SELECT nid, sid, w, tag FROM notes WHERE sid > 3;
-- view v4
SELECT count(*) AS c1, count(*) AS c2, x FROM items GROUP BY x;
-- step
-- skip: v1, v2, v4
INSERT INTO notes VALUES (0, 4, 1, 'ab'), (NULL, 2, NULL, 'ab'), (3, -1, 2, 'ab'), (-1, 2, 3, 'ab');
-- step
-- skip: v1, v3, v4
UPDATE sites SET k = NULL WHERE sid = 1;
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v2, v4
INSERT INTO notes VALUES (1, 4, 3, 'B');
-- step
-- skip: v2, v4
DELETE FROM notes WHERE sid = -1;
TRUNCATE notes;
-- step
-- skip: v2, v3, v4
INSERT INTO sites VALUES (6, 2, NULL);
-- step
-- skip: v2, v3
INSERT INTO stock VALUES (3, 3, -1, NULL, 2.25);
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3
INSERT INTO items VALUES (3, 1, 2, 'ab', 0.00);
-- step
-- skip: v2, v3
DELETE FROM items WHERE id = 3;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 1, 2, 'B', NULL), (NULL, NULL, 0, 'ab', NULL), (NULL, 2, 3, 'b', 1.00);
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v3, v4
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v2, v3, v4
BEGIN;
DELETE FROM stock WHERE id = 0;
-- step
-- skip: v1, v2, v4
SAVEPOINT p;
INSERT INTO notes VALUES (NULL, 4, NULL, 'a');
-- step
-- skip: v3
UPDATE sites SET city = 'ab' WHERE city IS NULL;
-- step
-- skip: v1, v3, v4
-- refresh
RELEASE p;
DELETE FROM sites WHERE sid = 6;
INSERT INTO stock VALUES (4, 1, 2, 'ab', NULL);
-- step
-- skip: v2, v3
COMMIT;
DELETE FROM items WHERE n IS NULL;
-- step
-- skip: v2, v3
INSERT INTO items VALUES (1, 1, 2, 'B', NULL), (NULL, NULL, 0, 'ab', NULL);
-- step
-- skip: v2, v3
UPDATE items SET id = NULL WHERE id = 1;
DELETE FROM items WHERE x = 0;
-- step
-- skip: v2, v4
INSERT INTO notes VALUES (3, 4, 1, 'ab');
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (6, 3, 1, 'a'), (2, 2, -1, NULL), (4, 4, 3, 'B');
-- step
-- skip: v1, v2
INSERT INTO notes VALUES (4, 4, 2, 'B');
-- step
-- skip: v3
INSERT INTO stock VALUES (4, 1, 2, 'ab', NULL);
-- step
-- skip: v2, v3
INSERT INTO items VALUES (6, -1, 3, 'a', NULL), (1, NULL, 2, 'ab', 2.25), (NULL, 2, -1, 'B', 1.00);
-- step
-- skip: v2, v3
UPDATE items SET k = 0 WHERE k = 1;
