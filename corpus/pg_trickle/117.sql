-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match | first_match to_null | first_match |  |  |  | first_match | first_match | first_match | to_null | to_null |  |  | first_match |  |
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '1';
SET pg_trickle.delta_enable_nestloop = 'off';
SET pg_trickle.ivm_use_enr = 'on';
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.merge_strategy_threshold = '1';
CREATE TABLE items (x int, s text, n numeric(9, 2), d date);
-- view v1 DIFFERENTIAL
SELECT x, n, d FROM items AS r1 UNION SELECT x, n, r2.d + 1 AS d FROM items AS r2;
-- step
INSERT INTO items VALUES (NULL, NULL, 0.00, '1995-01-31');
-- step
DELETE FROM items WHERE x IS NULL AND s IS NULL AND n = 0.00 AND d = '1995-01-31';
INSERT INTO items VALUES (2, NULL, 0.00, '1995-01-31'), (2, 'B', 1.00, '1995-01-31');
UPDATE items SET d = '1996-02-29' WHERE d = '1995-01-31';
-- step
BEGIN;
UPDATE items SET x = NULL WHERE x = 2 AND s = 'B' AND n = 1.00 AND d = '1996-02-29';
INSERT INTO items VALUES (1, 'ab', 0.50, '1996-02-29'), (1, 'B', 0.50, '1996-02-29');
UPDATE items SET d = NULL WHERE x IS NULL AND s = 'B' AND n = 1.00 AND d = '1996-02-29';
COMMIT;
-- step
INSERT INTO items VALUES (3, 'a', 0.50, '1995-03-01'), (1, 'a', 0.50, '1995-03-01'), (0, 'ab', 1.00, '1995-03-01'), (1, 'b', 1.00, '1995-03-01');
-- step
INSERT INTO items VALUES (2, 'b', 1.00, '1995-03-01');
INSERT INTO items VALUES (2, 'b', 0.50, '1995-01-31'), (2, 'a', NULL, '1995-01-31');
DELETE FROM items WHERE x = 1 AND s = 'b' AND n = 1.00 AND d = '1995-03-01';
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
BEGIN;
UPDATE items SET d = '1995-01-31' WHERE x = 2 AND s = 'b' AND n = 1.00 AND d = '1995-03-01';
DELETE FROM items WHERE x = 2 AND s = 'a' AND n IS NULL AND d = '1995-01-31';
COMMIT;
-- step
UPDATE items SET x = 2 WHERE x = 0;
INSERT INTO items VALUES (0, 'b', 1.00, '1996-02-29'), (0, 'B', 1.00, '1995-03-01');
-- step
DELETE FROM items WHERE d = '1995-03-01';
-- step
INSERT INTO items VALUES (3, 'a', 0.50, '1995-03-01'), (1, 'a', 0.50, '1995-03-01'), (2, 'ab', 1.00, '1995-03-01'), (0, 'B', 1.00, '1995-03-01');
-- step
BEGIN;
UPDATE items SET d = NULL WHERE d = '1995-01-31';
-- step
INSERT INTO items VALUES (0, 'b', 0.50, '1995-03-01'), (0, 'B', 1.00, '1995-03-01'), (0, 'B', 0.50, '1996-02-29');
ROLLBACK;
-- step
INSERT INTO items VALUES (2, 'B', 0.50, '1995-03-01');
-- step
DELETE FROM items WHERE n = 0.50;
DELETE FROM items WHERE d IS NULL;
-- step
INSERT INTO items VALUES (3, 'ab', 0.00, '1995-03-01'), (3, 'ab', 0.00, '1996-02-29');
-- step
BEGIN;
DELETE FROM items WHERE x = 0;
DELETE FROM items WHERE x = 2 AND s = 'ab' AND n = 1.00 AND d = '1995-03-01';
-- step
DELETE FROM items WHERE x = 3;
ROLLBACK;
