-- engine: turso
-- origin: grown
-- transitions: several_tables to_null | several_tables to_null | several_tables to_null | last_match several_tables | last_match several_tables | last_match several_tables | several_tables to_null | several_tables to_null | several_tables to_null | several_tables to_null | first_match several_tables to_null |  | first_match key_changed last_match several_tables to_null | first_match key_changed last_match several_tables to_null | first_match key_changed last_match several_tables to_null | first_match key_changed last_match several_tables to_null | first_match | first_match several_tables | first_match several_tables |  |  | rollback | rollback | last_match | key_changed |  |  | rollback | rollback | first_match several_tables | first_match several_tables | first_match last_match | first_match last_match | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables to_null | first_match several_tables | first_match several_tables | first_match several_tables | first_match several_tables | last_match several_tables to_null | last_match several_tables to_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, d date);
CREATE TABLE stock (id integer PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE notes (nid integer PRIMARY KEY, sid int, u int, w int, tag text, body text);
INSERT INTO items VALUES (1, 3, -1, 'B', '1995-01-31'), (2, 4, -1, 'B', '1995-01-31'), (3, 3, 1, 'b', '1995-03-01'), (4, -1, NULL, 'B', '1995-03-01');
INSERT INTO stock VALUES (3, 0, -1, NULL, TRUE), (4, 1, 3, 'a', FALSE), (1, 3, 0, 'b', FALSE);
INSERT INTO notes VALUES (1, 0, 2, 3, 'ab', NULL), (2, 3, 2, 1, 'b', 'ab'), (0, 3, 2, 1, 'ab', 'ab'), (6, 1, 2, -1, 'ab', NULL);
-- view v2
SELECT sid, w, tag FROM notes WHERE (u BETWEEN 1 AND 2) OR (u < sid) UNION SELECT k, id, s FROM stock;
-- step
-- skip: v2
BEGIN;
UPDATE stock SET ok = NULL WHERE id = 4;
UPDATE notes SET u = u WHERE nid = 0;
-- step
-- skip: v2
INSERT INTO items VALUES (5, 3, 0, 'b', '1995-03-01');
-- step
ROLLBACK;
-- step
BEGIN;
DELETE FROM notes WHERE tag = 'ab';
-- step
SAVEPOINT p;
INSERT INTO notes VALUES (4, NULL, NULL, 1, 'b', 'B');
ROLLBACK TO p;
INSERT INTO items VALUES (8, 2, -1, 'b', '1995-01-31');
-- step
COMMIT;
DELETE FROM stock WHERE id = 3;
-- step
-- skip: v2
BEGIN;
INSERT INTO items VALUES (6, 4, 1, 'ab', '1995-03-01');
-- step
-- skip: v2
SAVEPOINT p;
UPDATE stock SET x = 2 WHERE id = 4;
-- step
INSERT INTO items VALUES (10, 4, -1, 'B', '1995-01-31');
-- step
ROLLBACK TO p;
UPDATE items SET k = NULL WHERE id = 4;
-- step
-- skip: v2
COMMIT;
INSERT INTO items VALUES (5, 1, 1, 'ab', '1996-02-29'), (9, 1, 1, 'a', '1996-02-29'), (10, 1, 1, 'ab', NULL);
-- step
-- skip: v2
BEGIN;
UPDATE items SET x = 2 WHERE id = 6;
-- step
-- skip: v2
COMMIT;
BEGIN;
UPDATE items SET k = k + 2 WHERE id = 1;
-- step
SAVEPOINT p;
UPDATE stock SET x = NULL WHERE x = 3;
UPDATE stock SET k = NULL WHERE x IS NULL;
-- step
RELEASE p;
UPDATE stock SET id = 5 WHERE id = 4;
-- step
-- skip: v2
COMMIT;
INSERT INTO items VALUES (12, 1, 0, NULL, '1995-03-01');
-- step
INSERT INTO stock VALUES (4, 3, 2, 'b', FALSE);
-- step
-- skip: v2
INSERT INTO items VALUES (11, 2, 1, 'ab', '1995-01-31');
-- step
INSERT INTO stock VALUES (2, NULL, 1, 'b', NULL);
-- step
-- skip: v2
DELETE FROM items WHERE s IS NULL;
-- step
-- skip: v2
UPDATE notes SET u = 1 WHERE nid = 2;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v2
BEGIN;
INSERT INTO items VALUES (0, NULL, NULL, 'ab', '1995-01-31');
-- step
ROLLBACK;
-- step
DELETE FROM stock WHERE id = 5;
-- step
-- skip: v2
UPDATE items SET id = 13 WHERE id = 10;
-- step
-- skip: v2
INSERT INTO items VALUES (12, 1, -1, 'b', '1995-01-31');
-- step
UPDATE stock SET k = k + -1 WHERE id = 1;
-- step
BEGIN;
UPDATE stock SET s = 'a' WHERE k IS NULL;
-- step
-- refresh
ROLLBACK;
-- step
INSERT INTO notes VALUES (3, 3, 1, 3, 'b', 'b');
-- step
-- skip: v2
INSERT INTO stock VALUES (3, 3, 1, 'b', TRUE);
-- step
DELETE FROM notes WHERE w = 1;
-- step
INSERT INTO notes VALUES (2, 3, 1, 1, 'b', 'ab');
-- step
UPDATE stock SET k = NULL WHERE id = 3;
-- step
INSERT INTO stock VALUES (7, 3, 2, 'b', FALSE);
-- step
-- skip: v2
INSERT INTO items VALUES (10, 7, -1, 'ab', '1995-01-31');
-- step
-- skip: v2
INSERT INTO notes VALUES (5, 3, 1, 1, 'b', 'ab');
INSERT INTO notes VALUES (0, 3, 1, 1, 'b', 'ab');
-- step
-- skip: v2
DELETE FROM notes WHERE nid = 5;
INSERT INTO items VALUES (0, 2, 2, 'B', '1996-02-29');
-- step
INSERT INTO stock VALUES (5, 3, 3, 'b', TRUE);
-- step
INSERT INTO notes VALUES (6, 2, 0, 3, 'b', 'a');
-- step
-- skip: v2
UPDATE items SET x = 1 WHERE id = 8;
-- step
BEGIN;
DELETE FROM notes WHERE u = 1;
-- step
SAVEPOINT p;
UPDATE stock SET x = 0 WHERE id = 3;
UPDATE notes SET w = 0 WHERE tag = 'b';
