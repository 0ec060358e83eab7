-- engine: pg_ivm
-- origin: grown
-- transitions: last_match |  | first_match last_match several_tables | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | to_null | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | last_match several_tables | to_null | several_tables | several_tables | last_match several_tables | last_match several_tables |  |  |  |
-- setup
CREATE TABLE items (id int, k int, x int, n numeric(9, 2));
CREATE TABLE stock (id int, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int, city text);
CREATE TABLE notes (nid int, sid int, u int);
INSERT INTO items VALUES (4, NULL, 2, 2.25), (4, 1, 2, 0.50), (3, 1, 1, 2.25), (NULL, 1, NULL, 0.00), (4, 0, NULL, 0.50), (4, 1, NULL, 1.00), (6, -1, -1, 2.25), (8, NULL, 1, 2.25);
INSERT INTO stock VALUES (4, NULL, 1, 'b'), (4, NULL, 2, 'ab'), (4, -1, 3, 'b'), (4, NULL, 2, 'ab');
INSERT INTO sites VALUES (1, 1, -1, 'B');
INSERT INTO notes VALUES (NULL, 3, 3), (2, 2, -1), (3, -1, 1), (2, 2, -1);
-- view v1
SELECT DISTINCT r1.x, r2.id, r1.id AS c1 FROM items AS r1 LEFT JOIN stock AS r2 ON r1.id = r2.id WHERE r1.id > 3;
-- view v2
SELECT DISTINCT x, sid FROM items AS r1 CROSS JOIN notes AS r2 WHERE id > 3;
-- view v4
SELECT k FROM items;
-- step
DELETE FROM items WHERE id = 4;
-- step
-- skip: v1, v2
DELETE FROM items WHERE n = 0.00;
-- step
-- skip: v1
WITH written1 AS (INSERT INTO items VALUES (2, 1, 2, 2.25), (1, 1, 0, 10.00) RETURNING 1), written2 AS (UPDATE sites SET k = 0 WHERE sid = 1 RETURNING 1), written3 AS (DELETE FROM stock WHERE id = 4 RETURNING 1), written4 AS (DELETE FROM notes WHERE nid = 3 RETURNING 1) INSERT INTO stock VALUES (2, 1, 0, 'ab');
-- step
INSERT INTO stock VALUES (5, NULL, 3, 'ab');
INSERT INTO items VALUES (5, 0, 2, 10.00);
-- step
-- skip: v2
UPDATE items SET k = NULL WHERE id = 6;
-- step
INSERT INTO stock VALUES (7, 0, NULL, 'B');
INSERT INTO items VALUES (7, 0, 0, 0.50);
-- step
-- skip: v1, v4
UPDATE sites SET z = NULL WHERE sid = 1;
-- step
BEGIN;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2, v4
SAVEPOINT p;
INSERT INTO sites VALUES (2, 2, 2, 'ab');
-- step
-- skip: v1, v2
INSERT INTO items VALUES (3, 2, 1, 10.00);
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (5, -1, 3);
-- step
-- skip: v1, v2
DELETE FROM sites WHERE z = 2;
-- step
-- refresh
ROLLBACK TO p;
INSERT INTO items VALUES (7, 0, 2, 10.00);
-- step
-- skip: v2, v4
COMMIT;
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 5;
INSERT INTO stock VALUES (5, NULL, 3, 'ab');
DELETE FROM sites WHERE sid = 1;
UPDATE items SET id = 6 WHERE id = 7;
-- step
-- skip: v4
UPDATE items SET x = NULL WHERE id = 6;
-- step
-- skip: v2
INSERT INTO stock VALUES (5, NULL, 3, 'ab');
-- step
-- skip: v1, v4
UPDATE notes SET u = 1 WHERE nid IS NULL;
-- step
-- skip: v2, v4
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE nid = 2;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE sid = 3;
-- step
-- skip: v1, v4
INSERT INTO notes VALUES (NULL, 3, 1);
-- step
DELETE FROM items WHERE k IS NULL;
-- step
INSERT INTO items VALUES (6, NULL, NULL, 2.25), (8, NULL, 1, 2.25);
