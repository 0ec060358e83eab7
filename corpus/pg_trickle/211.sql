-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  | several_tables | several_tables |
-- mode: DIFFERENTIAL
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
