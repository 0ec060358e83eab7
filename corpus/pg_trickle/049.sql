-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  | several_tables | several_tables |  | several_tables | several_tables |  | several_tables |  |  |  | several_tables | several_tables |  |  |  |  |  |  | several_tables |  |  |  |  | several_tables |  |  | several_tables |  |  |  |  | rollback several_tables |  |  |  |  |  | several_tables |  |
-- setup
SET pg_trickle.auto_index = 'off';
SET pg_trickle.change_buffer_durability = 'sync';
SET pg_trickle.unlogged_buffers = 'on';
SET pg_trickle.merge_seqscan_threshold = '0';
SET pg_trickle.merge_join_strategy = 'merge_join';
CREATE TABLE items (id int, k int, s text, d date);
CREATE TABLE notes (nid int, u int, tag text, notes_extra int[]);
INSERT INTO items VALUES (1, 1, 'ab', '1995-01-31'), (2, 0, 'B', '1995-01-31'), (5, 3, 'b', '1995-03-01'), (3, -1, 'b', '1995-01-31'), (1, 1, 'ab', '1995-01-31');
INSERT INTO notes VALUES (4, -1, 'B', '{}'), (2, 1, 'a', '{}'), (4, -1, 'B', '{}');
-- view v1 FULL
SELECT id, k, s FROM items;
-- view v3 DIFFERENTIAL
SELECT nid, u, tag FROM notes;
-- step
-- skip: v3
DELETE FROM items WHERE id = 3;
-- step
-- skip: v3
UPDATE items SET id = 7, d = '1996-02-29' WHERE id = 2;
-- step
INSERT INTO items VALUES (1, 3, 'a', '1996-02-29');
UPDATE items SET k = -1 WHERE id = 1;
-- step
-- skip: v3
INSERT INTO items VALUES (4, 2, 'B', '1995-01-31');
-- step
-- skip: v3
DELETE FROM items WHERE id = 7;
-- step
-- skip: v3
INSERT INTO items VALUES (7, 0, 'B', '1996-02-29');
-- step
-- skip: v3
INSERT INTO items VALUES (5, 1, 'b', '1996-02-29'), (2, 1, 'B', '1995-03-01'), (2, 1, 'B', '1995-01-31');
-- step
-- skip: v3
UPDATE items SET d = '1996-03-01' WHERE id = 5;
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO items VALUES (3, 2, 'a', '1995-03-01');
DELETE FROM notes WHERE nid = 4;
INSERT INTO notes VALUES (4, -1, 'B', '{}');
-- step
UPDATE items SET s = 'ab' WHERE id = 3;
INSERT INTO notes VALUES (3, 0, 'ab', '{1,2}');
UPDATE notes SET tag = 'a' WHERE nid = 3;
UPDATE notes SET tag = 'a' WHERE nid = 3;
UPDATE notes SET tag = 'ab' WHERE nid = 3;
-- step
-- skip: v3
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (8, 2, 'B', '1995-01-31');
-- step
BEGIN;
UPDATE items SET id = id + 1 WHERE id BETWEEN 7 AND 8;
INSERT INTO notes VALUES (5, 2, 'ab', '{}');
-- step
INSERT INTO items VALUES (8, -1, 'a', '1995-01-31');
ROLLBACK;
-- step
DELETE FROM items WHERE id = 7;
-- step
INSERT INTO notes VALUES (7, 2, 'ab', '{}');
INSERT INTO items VALUES (8, 1, 'B', '1996-02-28'), (4, 2, 'ab', '1996-02-28'), (2, 2, 'ab', '1996-02-28');
-- step
-- skip: v3
DELETE FROM items WHERE d = '1995-01-31';
-- step
DELETE FROM items WHERE d = '1996-02-28';
-- step
-- skip: v1
DELETE FROM notes WHERE nid = 4;
UPDATE notes SET u = 1 WHERE nid = 7;
DELETE FROM notes WHERE nid = 7;
-- step
-- skip: v3
BEGIN;
INSERT INTO items VALUES (2, 0, 'a', '1995-03-01');
-- step
INSERT INTO notes VALUES (5, 1, 'a', '{1,2}');
ROLLBACK;
-- step
-- skip: v3
DELETE FROM items WHERE id = 1;
-- step
-- skip: v3
UPDATE items SET id = 5 WHERE id = 3;
-- step
-- skip: v1
UPDATE notes SET nid = 4 WHERE nid = 3;
-- step
-- skip: v3
INSERT INTO items VALUES (5, 1, 'a', '1995-01-31');
-- step
-- skip: v3
DELETE FROM items WHERE id = 5;
-- step
-- skip: v3
INSERT INTO items VALUES (3, 2, 'a', '1996-02-28');
-- step
INSERT INTO items VALUES (3, 0, 'a', '1995-03-01');
UPDATE notes SET nid = 4 WHERE nid = 2;
DELETE FROM notes WHERE tag = 'ab';
-- step
-- skip: v3
INSERT INTO items VALUES (4, 2, 'a', '1995-03-01');
UPDATE items SET k = 2 WHERE id = 3;
UPDATE items SET k = 1 WHERE id = 3;
INSERT INTO items VALUES (4, -1, 'B', '1996-02-29');
-- step
-- skip: v1
INSERT INTO notes VALUES (3, 2, 'ab', '{1,2}');
-- step
-- skip: v3
-- suspend: v1
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (3, 1, 'a', '1995-03-01');
-- step
-- skip: v3
-- resume: v1
-- step
BEGIN;
INSERT INTO notes VALUES (2, 1, 'ab', '{1,2}');
SAVEPOINT p;
INSERT INTO items VALUES (5, 1, 'B', '1996-02-29');
ROLLBACK TO p;
DELETE FROM notes WHERE nid = 4;
COMMIT;
-- step
INSERT INTO notes VALUES (6, -1, 'ab', '{1,2}');
-- step
-- skip: v3
UPDATE items SET s = 'ab' WHERE id = 3;
-- step
INSERT INTO notes VALUES (6, 2, 'ab', '{1,2}');
INSERT INTO items VALUES (1, -1, 'ab', '1995-03-01');
-- step
-- skip: v3
INSERT INTO items VALUES (7, 3, 'B', '1996-02-28');
-- step
-- skip: v3
DELETE FROM items WHERE s = 'a';
-- step
-- skip: v3
INSERT INTO items VALUES (4, 2, 'a', '1995-03-01');
-- step
-- skip: v3
DELETE FROM items WHERE id = 4;
UPDATE items SET d = d WHERE d = '1995-03-01';
-- step
BEGIN;
UPDATE items SET id = 0 WHERE id = 1;
-- refresh
ROLLBACK;
INSERT INTO notes VALUES (8, 3, 'ab', '{}');
-- step
-- skip: v3
UPDATE items SET d = '1996-02-29' WHERE id = 7;
-- step
-- skip: v3
INSERT INTO items VALUES (2, 2, 'ab', '1995-01-31');
UPDATE items SET k = 3 WHERE id = 3;
DELETE FROM items WHERE id = 3;
INSERT INTO items VALUES (-1, 3, 'a', '1996-02-29');
-- step
-- skip: v1
UPDATE notes SET u = 2 WHERE nid = 6;
DELETE FROM notes WHERE nid = 6;
-- step
-- fails
INSERT INTO notes VALUES (5, 1, 'a', '{}'), (2, 1, 'B', '{}'), ('oops', 2, 'B', '{}');
INSERT INTO notes VALUES (4, 1, 'B', '{1,2}'), (2, 1, 'a', '{1,2}'), (-1, 2, 'b', '{1,2}');
-- step
UPDATE notes SET nid = 2 WHERE nid = 8;
-- step
INSERT INTO notes VALUES (3, 2, 'a', '{1,2}'), (9, 2, 'B', '{1,2}'), (6, 2, 'B', '{1,2}'), (2, 0, 'a', '{1,2}');
DELETE FROM items WHERE id = 2;
UPDATE notes SET u = -1 WHERE nid = 3;
-- step
UPDATE notes SET nid = 1, tag = 'b' WHERE nid = 9;
-- step
-- skip: v3
UPDATE items SET k = 2 WHERE id = 7;
