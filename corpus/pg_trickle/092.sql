-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match several_tables | first_match | first_match rollback several_tables | first_match last_match several_tables | first_match
-- setup
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.deep_join_l0_scan_threshold = '1';
SET pg_trickle.aggregate_fast_path = 'off';
SET pg_trickle.ivm_recursive_max_depth = '1000';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int);
-- view v2 DIFFERENTIAL
SELECT id, x, s FROM (SELECT id, x, s FROM items AS r3) AS r1 WHERE NOT EXISTS(SELECT 1 FROM items AS r2 WHERE id = r1.id);
-- step
-- skip: v2
INSERT INTO sites VALUES (1, 1, 2);
INSERT INTO sites VALUES (3, -1, 2);
-- step
-- skip: v2
INSERT INTO stock VALUES (1, 2, 2, 'b');
INSERT INTO sites VALUES (4, 1, 3);
-- step
UPDATE sites SET z = 0, k = 2 WHERE sid = 1;
-- step
BEGIN;
INSERT INTO stock VALUES (3, 2, -1, 'ab');
INSERT INTO sites VALUES (5, 2, 1);
ROLLBACK;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 0, -1, 'ab');
INSERT INTO sites VALUES (7, 2, 1);
INSERT INTO sites VALUES (5, 0, 1);
UPDATE stock SET k = -1 WHERE id = 1;
-- step
INSERT INTO items VALUES (1, 3, 0, 'ab', 'Infinity');
-- repair: v2
