-- engine: pg_ivm
-- origin: grown
-- transitions: | last_match | first_match last_match | first_match last_match | last_match | first_match | last_match |  |  |  |  | several_tables truncate | several_tables to_null | several_tables to_null | first_match several_tables | first_match several_tables | last_match | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables | last_match several_tables | last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match last_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables |  |  | last_match several_tables | last_match several_tables | several_tables to_null | several_tables to_null | last_match to_null | first_match last_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables
-- setup
CREATE TABLE items (id int, k int, x int);
CREATE TABLE stock (id int, k int, x int, ok boolean);
CREATE TABLE sites (sid int, k int, y int);
CREATE TABLE notes (nid int, sid int, w int, tag text, body text);
INSERT INTO items VALUES (NULL, 0, 1), (5, 0, 1), (2, 1, -1), (5, 0, 1);
INSERT INTO stock VALUES (NULL, 0, 2, TRUE), (0, 2, -1, TRUE), (1, 0, 3, NULL), (NULL, 0, 2, TRUE);
INSERT INTO sites VALUES (0, 1, -1), (2, 0, 1), (2, 2, 1), (0, 1, -1);
-- view v1
SELECT nid, sid, body, w - sid AS c1 FROM notes WHERE tag IN ('B', 'ab');
-- view v3
SELECT r1.x % 2 AS x, k, id FROM items AS r1 WHERE EXISTS(SELECT * FROM stock AS r2 WHERE id = r1.k AND id <> r1.id);
-- view v4
WITH w1 AS (SELECT id, r1.x % 2 AS x FROM items AS r1) SELECT id, x FROM w1 AS r2;
-- step
-- skip: v1
INSERT INTO items VALUES (2, 1, -1);
-- step
-- skip: v1
UPDATE items SET x = x WHERE id = 5;
DELETE FROM items WHERE id = 2;
-- step
-- skip: v1
DELETE FROM items WHERE k = 0;
-- step
-- skip: v1
INSERT INTO items VALUES (NULL, 0, 1), (5, 0, 1), (5, 0, 1);
-- step
-- skip: v1
DELETE FROM items WHERE k = 0;
-- step
-- fails
DELETE FROM v3;
INSERT INTO items VALUES (1, 1, 3);
-- step
-- skip: v1, v3
DELETE FROM items WHERE x = 3;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (2, NULL, 2), (3, NULL, 2), (1, NULL, -1), (3, NULL, -1);
-- step
-- skip: v1, v3
UPDATE items SET id = 8 WHERE id = 1;
-- step
-- skip: v3, v4
BEGIN;
INSERT INTO notes VALUES (3, NULL, 2, 'ab', NULL);
-- step
SAVEPOINT p;
-- fails
INSERT INTO notes VALUES (NULL, 0, 1, 'B', 'a'), (3, 0, 1, 'ab', 'a'), ('oops', 0, 3, 'B', NULL);
ROLLBACK TO p;
COMMIT;
-- step
-- skip: v3
TRUNCATE items, notes;
-- step
-- skip: v1, v3
UPDATE stock SET id = 8 WHERE id = 0;
INSERT INTO sites VALUES (0, 1, 0);
-- step
-- skip: v1, v3
UPDATE stock SET k = NULL WHERE id IS NULL;
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (2, 0, 3, NULL);
-- step
-- skip: v1
INSERT INTO items VALUES (3, 2, 1);
-- step
-- skip: v1
DELETE FROM items WHERE id = 3;
-- step
-- skip: v1
INSERT INTO items VALUES (2, 1, NULL), (1, 1, 2);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (4, 2, NULL, FALSE);
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (2, NULL, -1);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (7, 2, 2, FALSE);
-- step
-- skip: v3, v4
INSERT INTO notes VALUES (2, 2, 2, 'B', 'a');
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (2, 2, 2), (2, 2, 1);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (1, 1, 1, FALSE), (NULL, 2, 2, TRUE), (3, 2, 1, TRUE);
-- step
-- skip: v3, v4
DELETE FROM notes WHERE sid = 2;
-- step
-- skip: v1, v3
INSERT INTO items VALUES (3, -1, 2);
-- step
-- skip: v1, v3
UPDATE stock SET x = 2 WHERE x = -1;
-- step
-- skip: v1
BEGIN;
INSERT INTO items VALUES (NULL, NULL, NULL), (6, 2, NULL), (2, NULL, 2);
-- step
-- skip: v1, v3, v4
INSERT INTO stock VALUES (1, 0, -1, TRUE);
-- step
-- skip: v1, v3
DELETE FROM sites WHERE sid = 0;
-- step
-- skip: v3
COMMIT;
INSERT INTO items VALUES (4, NULL, 2);
-- step
-- skip: v1, v4
INSERT INTO stock VALUES (-1, 2, -1, TRUE);
-- step
-- skip: v1, v3, v4
INSERT INTO sites VALUES (2, 2, 2);
-- step
-- skip: v1, v3, v4
INSERT INTO notes VALUES (NULL, 2, 2, 'b', 'b');
-- step
-- skip: v1, v3, v4
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v1
INSERT INTO items VALUES (10, NULL, NULL);
-- step
-- skip: v1, v3, v4
UPDATE notes SET body = body WHERE w = 2;
-- refresh
DELETE FROM sites WHERE sid = 2;
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (2, -1, 1, FALSE);
-- step
DELETE FROM notes WHERE nid IS NULL;
UPDATE items SET id = 11 WHERE x = 2;
-- step
-- skip: v1
UPDATE stock SET k = NULL WHERE k = 2;
UPDATE items SET id = NULL WHERE id = 2;
-- step
-- skip: v1, v4
BEGIN;
UPDATE items SET k = NULL WHERE id = 6;
-- step
-- skip: v3, v4
-- drop: v1
COMMIT;
COPY notes FROM STDIN (FORMAT csv);
-- copy: 4,3,2,"ab","B"
UPDATE notes SET body = 'a', w = 1 WHERE nid = 4;
INSERT INTO notes VALUES (2, 0, NULL, 'B', 'b');
-- step
-- skip: v3, v4
INSERT INTO sites VALUES (0, 0, -1), (0, 1, 2);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (9, 0, -1, FALSE);
-- step
-- skip: v3, v4
UPDATE notes SET sid = sid + 2 WHERE nid = 4;
INSERT INTO sites VALUES (4, 0, -1);
-- step
-- skip: v3, v4
INSERT INTO stock VALUES (16, 0, 1, FALSE);
-- step
-- skip: v4
INSERT INTO notes VALUES (2, 4, 1, 'b', NULL);
