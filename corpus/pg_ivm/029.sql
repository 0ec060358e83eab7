-- engine: pg_ivm
-- origin: grown
-- transitions: |  | last_match truncate | first_match several_tables | first_match several_tables | first_match several_tables |  |  | last_match several_tables truncate | from_null | from_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | to_null | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match | first_match several_tables | first_match several_tables | first_match several_tables | last_match | last_match | last_match | first_match last_match | first_match last_match | last_match | from_null several_tables | from_null several_tables |  |  | first_match several_tables | first_match several_tables | first_match from_null last_match several_tables | first_match several_tables to_null | first_match |  |  |  | first_match | last_match several_tables | last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int, s text);
CREATE TABLE stock (id int CHECK (id <> -7), k int, x int, s text);
CREATE TABLE sites (sid int, k int, city text);
CREATE TABLE notes (nid int, sid int, u int NOT NULL CHECK (u <> -7), w int);
INSERT INTO items VALUES (NULL, NULL, 0, 'B'), (-1, NULL, 3, 'B'), (4, 1, 1, 'a'), (2, 2, NULL, 'a');
INSERT INTO stock VALUES (NULL, 3, 0, 'ab'), (NULL, -1, 3, 'a'), (1, 0, NULL, 'ab'), (NULL, -1, 3, 'a');
INSERT INTO sites VALUES (1, 1, 'a'), (1, 2, NULL), (4, 2, 'b');
INSERT INTO notes VALUES (2, 2, 1, 2), (2, 2, 2, 2), (NULL, -1, 2, NULL), (2, 2, 1, 2);
-- view v1
SELECT count(*) AS c1 FROM stock;
-- view v3
SELECT count(id) AS c1, x FROM items GROUP BY x;
-- view v4
SELECT items.s, stock.s AS c1 FROM items, stock WHERE items.x = stock.x;
-- step
-- skip: v3
INSERT INTO stock VALUES (NULL, 1, 3, 'ab'), (NULL, 2, 3, 'b');
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (1, 0, 2, 'a');
-- step
-- skip: v1
TRUNCATE items;
-- step
-- skip: v3, v4
DELETE FROM stock WHERE k = -1;
-- step
-- skip: v1
INSERT INTO items VALUES (NULL, 1, 2, NULL);
-- step
-- skip: v1, v3, v4
UPDATE stock SET s = 'a' WHERE id IS NULL;
-- step
-- skip: v1, v3, v4
UPDATE notes SET sid = 1 WHERE nid = 2;
-- step
-- skip: v3
INSERT INTO stock VALUES (2, 1, 2, 'ab');
-- step
TRUNCATE items, stock;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE sid = 4;
-- step
-- skip: v1, v3, v4
UPDATE sites SET k = 2, city = 'ab' WHERE sid = 1;
INSERT INTO sites VALUES (1, 2, 'ab');
-- step
-- skip: v1, v4
UPDATE notes SET sid = NULL WHERE nid = 2;
INSERT INTO items VALUES (2, 1, 2, 'ab');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (4, -1, 2, 'a');
-- step
-- skip: v3
INSERT INTO stock VALUES (3, -1, 2, 'ab');
-- step
-- skip: v1, v3
UPDATE items SET s = NULL WHERE id = 2;
-- step
-- skip: v3
DELETE FROM stock WHERE x = 2;
-- step
-- skip: v1, v3, v4
UPDATE items SET k = 0 WHERE k = 1;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (NULL, 1, 1, 'B');
-- step
-- skip: v4
UPDATE items SET x = 3 WHERE id = 2;
-- step
-- skip: v1, v4
DELETE FROM notes WHERE sid IS NULL;
COPY items FROM STDIN (FORMAT csv);
-- copy: 6,2,2,"B"
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (-1, -1, -1, 'b');
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1
INSERT INTO items VALUES (6, 2, -1, 'B');
-- step
-- skip: v3
INSERT INTO stock VALUES (2, 0, 2, 'B');
-- step
-- skip: v3
DELETE FROM stock WHERE id = -1;
-- step
-- skip: v1, v3, v4
DELETE FROM sites WHERE sid = 1;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (-1, 1, NULL, 'b');
-- step
-- skip: v1
UPDATE items SET x = 2 WHERE id = 6;
-- step
-- skip: v1, v3
UPDATE items SET s = 'a' WHERE id = 6;
-- step
-- skip: v1
DELETE FROM items WHERE id = 6;
-- step
-- skip: v1, v4
INSERT INTO items VALUES (5, -1, NULL, 'B');
-- step
-- skip: v3, v4
UPDATE stock SET s = s WHERE id = -1;
UPDATE stock SET id = 6 WHERE s = 'b';
-- step
-- skip: v1, v3
-- refresh
UPDATE stock SET x = 1 WHERE id = 2;
-- step
-- skip: v1
DELETE FROM items WHERE id IS NULL;
-- step
-- skip: v1, v3, v4
UPDATE items SET s = 'ab' WHERE id = 2;
-- step
-- skip: v4
INSERT INTO stock VALUES (3, -1, NULL, 'b');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (4, 1, NULL, 'b');
-- step
-- skip: v3, v4
BEGIN;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v1, v4
-- drop: v3
COMMIT;
BEGIN;
INSERT INTO items VALUES (4, NULL, 0, NULL);
-- step
INSERT INTO stock VALUES (5, 3, 0, 'a');
-- step
-- skip: v1
COMMIT;
WITH written1 AS (DELETE FROM items WHERE id = 4 RETURNING 1) UPDATE notes SET w = 0 WHERE nid IS NULL;
-- step
-- skip: v1, v4
UPDATE stock SET x = NULL WHERE id = 2;
INSERT INTO items VALUES (2, 2, 1, 'ab');
-- step
INSERT INTO stock VALUES (2, NULL, 3, 'ab');
-- step
-- skip: v1, v4
INSERT INTO items VALUES (4, 1, NULL, 'a'), (4, 2, NULL, 'a');
-- step
-- skip: v1
INSERT INTO items VALUES (2, 0, 3, 'ab');
-- step
-- skip: v1, v4
DELETE FROM items WHERE id = 5;
-- step
BEGIN;
INSERT INTO items VALUES (9, 5, NULL, NULL);
SAVEPOINT p;
-- fails
INSERT INTO stock VALUES (4, -1, NULL, 'ab'), (8, 3, 1, 'a'), (-7, 1, 2, 'ab');
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v1
INSERT INTO items VALUES (8, 2, 3, 'B');
-- step
DELETE FROM stock WHERE id = 2;
-- step
-- skip: v1
BEGIN;
INSERT INTO notes VALUES (3, 1, 3, 1);
-- step
-- skip: v1, v4
UPDATE stock SET k = 2 WHERE id = 5;
-- step
-- skip: v4
COPY stock FROM STDIN (FORMAT csv);
-- copy: 1,,2,"a"
-- step
-- skip: v4
COMMIT;
