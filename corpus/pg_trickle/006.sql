-- engine: pg_trickle
-- origin: grown
-- transitions: from_null | from_null | from_null key_changed several_tables
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.merge_strategy = 'merge';
SET pg_trickle.buffer_partitioning = 'on';
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.ivm_use_enr = 'on';
CREATE TABLE items (id int PRIMARY KEY, k int NOT NULL CHECK (k <> -7), s text);
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, f float8);
INSERT INTO items VALUES (1, 3, NULL), (2, 1, 'ab'), (3, 2, 'B'), (5, 2, 'ab');
INSERT INTO stock VALUES (1, 2, 'a', 0.5), (2, 2, 'ab', 1.0), (5, 1, 'B', 0.5), (6, NULL, 'a', NULL);
-- view v1 DIFFERENTIAL
SELECT stock.id, stock.k, stock.f FROM stock WHERE stock.k = 2 AND stock.s LIKE 'a%' AND (stock.id < ANY (SELECT items.id FROM items) OR stock.s IN ('ab', 'a'));
-- step
DELETE FROM items WHERE id = 2;
INSERT INTO items VALUES (2, 1, 'a');
INSERT INTO items VALUES (8, 3, NULL);
UPDATE items SET s = 'b' WHERE id = 1;
UPDATE items SET s = 'ab' WHERE id = 1;
BEGIN;
DELETE FROM stock WHERE id = 1;
COMMIT;
-- step
DELETE FROM stock WHERE id = 5;
INSERT INTO stock VALUES (5, 1, 'B', 0.5);
DELETE FROM stock WHERE k = 2;
UPDATE stock SET k = 0 WHERE id = 5;
INSERT INTO stock VALUES (6, NULL, 'a', 1.0), (2, 2, NULL, 0.5) ON CONFLICT (id) DO UPDATE SET f = excluded.f;
-- step
UPDATE stock SET f = 0.5 WHERE id BETWEEN 5 AND 6;
UPDATE stock SET s = 'ab' WHERE id = 2;
UPDATE items SET id = 6 WHERE id = 3;
