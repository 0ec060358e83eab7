-- engine: pg_trickle
-- origin: grown
-- transitions: first_match |  |  |  | first_match |  |  | first_match last_match | first_match last_match |  | first_match last_match | first_match last_match | first_match from_null last_match | first_match last_match | first_match last_match | from_null | first_match |  |  | last_match | last_match |  |  | first_match last_match | first_match to_null |  | key_changed last_match several_tables to_null
-- setup
SET pg_trickle.use_prepared_statements = 'off';
SET pg_trickle.change_buffer_durability = 'sync';
SET pg_trickle.merge_strategy = 'merge';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date);
CREATE TABLE notes (nid int PRIMARY KEY, w int, body text);
CREATE INDEX ON notes (w);
-- view v1 IMMEDIATE
SELECT id, k, x FROM items WHERE (coalesce(d, DATE '1995-03-01') <= DATE '1996-02-29') OR (coalesce((n <> 10.00), FALSE));
-- step
-- skip: v1
BEGIN;
INSERT INTO notes VALUES (0, NULL, 'B'), (1, 0, 'B'), (3, -1, 'a'), (2, 0, NULL);
COMMIT;
-- step
-- skip: v1
UPDATE notes SET w = w WHERE nid = 3;
DELETE FROM notes WHERE nid = 2;
INSERT INTO notes VALUES (2, NULL, NULL);
-- step
INSERT INTO items VALUES (2, 3, NULL, 'ab', 2.25, '1996-02-28');
-- step
-- skip: v1
BEGIN;
UPDATE items SET d = '1996-02-29' WHERE id = 2;
COMMIT;
-- step
-- skip: v1
UPDATE notes SET w = w + 2 WHERE nid = 3;
-- step
-- skip: v1
COPY notes FROM STDIN (FORMAT csv);
-- copy: 4,,"B"
-- step
INSERT INTO items VALUES (5, 1, 3, NULL, NULL, '1996-02-29');
INSERT INTO items VALUES (6, 1, NULL, 'ab', 1.00, '1995-03-01'), (3, 1, 0, 'b', -1.50, '1996-02-29'), (-1, 2, 3, 'a', 10.00, '1996-02-29');
-- step
-- skip: v1
DELETE FROM notes WHERE w IS NULL;
-- step
-- skip: v1
INSERT INTO notes VALUES (0, NULL, 'B'), (2, NULL, NULL), (4, NULL, 'B');
-- step
UPDATE items SET x = x + -1 WHERE id = 3;
UPDATE items SET k = 0 WHERE id = -1;
-- step
-- skip: v1
DELETE FROM notes WHERE w IS NULL;
-- step
-- skip: v1
INSERT INTO notes VALUES (0, NULL, 'B'), (2, NULL, NULL), (4, NULL, 'B');
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 1;
INSERT INTO notes VALUES (1, 0, 'B');
UPDATE notes SET w = 4 WHERE nid = 2;
-- step
-- skip: v1
DELETE FROM notes WHERE w IS NULL;
-- step
-- skip: v1
INSERT INTO notes VALUES (0, NULL, 'B'), (4, NULL, 'B');
-- step
UPDATE items SET d = '1996-02-28', x = -1 WHERE id = 6;
-- step
-- skip: v1
INSERT INTO notes VALUES (5, 9, 'B'), (9, NULL, 'a');
-- step
INSERT INTO items VALUES (4, 1, 0, 'B', 0.50, '1995-01-31'), (7, -1, 1, 'B', 0.50, '1996-02-29'), (9, 1, 0, 'ab', 0.50, NULL);
-- step
-- fails
INSERT INTO notes VALUES (8, 1, 'a'), (7, 2, NULL), ('oops', 2, NULL);
INSERT INTO items VALUES (11, 0, 2, 'b', 0.00, '1995-03-01');
-- step
DELETE FROM notes WHERE nid = 9;
-- step
UPDATE items SET d = '1995-01-31' WHERE id = -1;
DELETE FROM notes WHERE nid BETWEEN 3 AND 4;
UPDATE notes SET w = w WHERE nid BETWEEN 2 AND 5;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 5;
INSERT INTO notes VALUES (9, 0, 'b');
-- step
DELETE FROM items WHERE n = 0.50;
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 0;
INSERT INTO notes VALUES (4, 9, 'B'), (-1, 9, 'B'), (5, 9, 'B');
UPDATE notes SET w = w + 1 WHERE nid = 2;
-- step
-- skip: v1
UPDATE items SET d = '1995-01-31' WHERE id = 3;
BEGIN;
UPDATE notes SET w = 4 WHERE nid = 9;
UPDATE notes SET body = NULL WHERE nid = -1;
COMMIT;
-- step
-- fails
INSERT INTO notes VALUES (6, NULL, 'ab'), (10, NULL, NULL), (NULL, NULL, 'b');
INSERT INTO items VALUES (7, 0, -1, NULL, NULL, '1996-02-28');
-- step
BEGIN;
DELETE FROM items WHERE id = 7;
SAVEPOINT p;
UPDATE notes SET w = NULL WHERE w = 9;
DELETE FROM items WHERE id BETWEEN 2 AND 5;
-- refresh
ROLLBACK TO p;
UPDATE notes SET nid = 10 WHERE nid = 9;
COMMIT;
