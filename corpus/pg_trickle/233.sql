-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | rollback
-- setup
SET pg_trickle.unlogged_buffers = 'on';
SET pg_trickle.planner_aggressive = 'off';
SET pg_trickle.compact_threshold = '0';
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.merge_strategy_threshold = '1';
CREATE TABLE items (id int, s text, items_extra bytea);
-- view v1 DIFFERENTIAL
SELECT id, s, 1 AS c1 FROM items WHERE id <= (-1);
-- step
INSERT INTO items VALUES (-1, 'ab', '');
-- step
INSERT INTO items VALUES (-2, 'B', 'ab');
-- step
INSERT INTO items VALUES (1, 'b', 'ab'), (1, 'ab', '');
INSERT INTO items VALUES (-2, 'ab', '');
DELETE FROM items WHERE id = 1;
-- step
DELETE FROM items WHERE s = 'ab';
-- step
INSERT INTO items VALUES (-1, 'ab', ''), (-2, 'ab', '');
-- step
BEGIN;
UPDATE items SET s = s WHERE id = -2;
-- refresh
ROLLBACK;
UPDATE items SET id = 7 WHERE s = 'ab';
