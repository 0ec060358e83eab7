-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match last_match rollback | first_match last_match rollback | first_match last_match | first_match | first_match last_match
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.buffer_partitioning = 'on';
SET pg_trickle.auto_index = 'off';
SET pg_trickle.merge_strategy_threshold = '0.001';
CREATE TABLE items (id int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED, k int, s text);
-- view v1 IMMEDIATE
SELECT r1.id, r1.k FROM items AS r1 INTERSECT SELECT r2.k AS id, r2.id AS k FROM items AS r2 WHERE r2.k <= (-1);
-- step
INSERT INTO items VALUES (-1, 2, 'a'), (2, -1, 'b');
-- step
BEGIN;
UPDATE items SET k = 1 WHERE id = -1;
-- step
DELETE FROM items WHERE id = -1;
INSERT INTO items VALUES (1, 2, 'a');
-- refresh
ROLLBACK;
UPDATE items SET k = 1 WHERE id = -1;
-- step
DELETE FROM items WHERE id = 2;
BEGIN;
UPDATE items SET k = -1 WHERE id = -1;
-- step
DELETE FROM items WHERE id = -1;
-- step
COMMIT;
INSERT INTO items VALUES (4, -1, 'a'), (-1, 4, 'B');
