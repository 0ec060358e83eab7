-- engine: pg_trickle
-- origin: grown
-- transitions: last_match |  | last_match several_tables | first_match | first_match key_changed last_match several_tables | several_tables to_null | first_match |  | last_match | first_match last_match several_tables to_null | first_match several_tables |
-- setup
SET pg_trickle.template_cache_max_entries = '1';
SET pg_trickle.merge_seqscan_threshold = '0';
CREATE TABLE items (id int, k int, x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE notes (nid int, sid int, body text);
INSERT INTO items VALUES (3, 1, 3, NULL, '1996-02-29'), (2, NULL, 3, 'ab', NULL), (NULL, 0, 5, 'a', NULL), (7, 2, 2, NULL, '1995-03-01'), (NULL, 0, 5, 'a', NULL);
INSERT INTO stock VALUES (1, 1, 1, 'ab', NULL), (3, 2, 3, 'a', FALSE), (2, 1, 2, 'a', FALSE), (5, 2, 5, 'ab', NULL), (6, 3, NULL, 'ab', TRUE), (8, 0, 5, 'a', FALSE);
INSERT INTO notes VALUES (2, 2, 'b'), (5, 5, 'B'), (5, 1, 'ab'), (2, 2, 'b');
-- view v4 DIFFERENTIAL
SELECT id, k, s FROM stock WHERE (id, id) NOT IN (SELECT nid, sid FROM notes) AND ((id = x) OR ok);
-- step
-- skip: v4
DELETE FROM items WHERE s = 'a';
-- step
DELETE FROM stock WHERE id = 6;
-- step
INSERT INTO notes VALUES (4, NULL, 'ab');
UPDATE stock SET s = 'ab' WHERE id = 2;
INSERT INTO stock VALUES (6, 1, 1, 'b', NULL);
DELETE FROM stock WHERE id = 1;
-- step
-- skip: v4
INSERT INTO stock VALUES (1, 2, 3, 'a', FALSE);
-- step
-- skip: v4
UPDATE stock SET id = 9 WHERE id = 8;
DELETE FROM stock WHERE id = 2;
INSERT INTO items VALUES (1, 3, 1, 'ab', '1996-02-29');
INSERT INTO stock VALUES (2, -1, 1, 'a', TRUE);
-- step
-- skip: v4
UPDATE stock SET k = NULL WHERE k = 1;
UPDATE stock SET x = NULL WHERE id = 1;
INSERT INTO items VALUES (1, 3, 1, 'ab', '1996-02-29');
-- step
-- skip: v4
COPY stock FROM STDIN (FORMAT csv);
-- copy: 8,-1,3,"a",
-- copy: 0,,2,"ab",
-- step
UPDATE stock SET k = 0 WHERE k = 2;
-- step
-- skip: v4
DELETE FROM items WHERE id = 1;
-- step
BEGIN;
WITH written AS (UPDATE notes SET sid = 0 WHERE nid = 2 RETURNING 1) UPDATE stock SET x = NULL WHERE id = 3;
SAVEPOINT p;
INSERT INTO notes VALUES (9, 9, 'B');
ROLLBACK TO p;
UPDATE stock SET x = 2 WHERE id = 5;
COMMIT;
-- step
-- skip: v4
BEGIN;
INSERT INTO items VALUES (NULL, 3, 0, 'B', '1995-03-01');
INSERT INTO stock VALUES (11, 1, 0, 'ab', FALSE);
COMMIT;
-- step
INSERT INTO stock VALUES (10, 2, 3, NULL, FALSE);
INSERT INTO stock VALUES (7, 1, 2, 'ab', TRUE), (13, -1, 3, 'B', TRUE), (-1, -1, 2, 'B', TRUE);
