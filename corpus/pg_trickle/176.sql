-- engine: pg_trickle
-- origin: grown
-- transitions: | to_null |  |  |  |
-- setup
SET pg_trickle.change_buffer_durability = 'unlogged';
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.merge_strategy = 'merge';
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.template_cache_max_entries = '1';
CREATE TABLE items (id int, s text);
INSERT INTO items VALUES (3, 'a'), (NULL, 'b'), (2, 'a'), (1, 'b');
-- view v1 DIFFERENTIAL
SELECT * FROM items AS r1;
-- step
INSERT INTO items VALUES (1, 'B');
INSERT INTO items VALUES (5, 'B');
-- step
UPDATE items SET id = NULL WHERE id = 2;
-- step
DELETE FROM items WHERE id IS NULL;
-- step
INSERT INTO items VALUES (6, 'b');
-- step
DELETE FROM items WHERE s = 'b';
-- step
BEGIN;
DELETE FROM items WHERE id = 1;
UPDATE items SET s = 'ab' WHERE id = 5;
COMMIT;
