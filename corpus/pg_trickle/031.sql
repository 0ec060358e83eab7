-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | from_null
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.part3_max_scan_count = '32';
SET pg_trickle.analyze_before_delta = 'off';
SET pg_trickle.ivm_recursive_max_depth = '1000';
SET pg_trickle.delta_enable_nestloop = 'off';
CREATE TABLE items (id int PRIMARY KEY, k int, s text, n numeric(9, 2));
INSERT INTO items VALUES (3, 0, 'ab', 0.00), (1, 2, 'é', -1.50);
CREATE VIEW pv1 AS SELECT k, s, n FROM items WHERE id IN (1, 3);
-- view v1 DIFFERENTIAL
SELECT k, s, n FROM pv1 AS r1 ORDER BY s NULLS FIRST, 1, 3 LIMIT 1;
-- step
DELETE FROM items WHERE id BETWEEN 1 AND 3;
-- step
INSERT INTO items VALUES (1, 1, 'NULL', NULL);
-- step
DELETE FROM items WHERE id = 1;
-- step
INSERT INTO items VALUES (3, 3, 'o''k', 0.00);
-- step
INSERT INTO items VALUES (1, 1, NULL, NULL);
-- step
INSERT INTO items VALUES (2, NULL, 'a', 0.00);
UPDATE items SET s = 'b' WHERE id = 1;
UPDATE items SET k = 3 WHERE id = 2;
