-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match | first_match | extreme_removed first_match to_null | to_null | first_match
-- setup
SET pg_trickle.merge_join_strategy = 'hash_join';
SET pg_trickle.planner_aggressive = 'off';
SET pg_trickle.merge_seqscan_threshold = '1';
SET pg_trickle.compact_threshold = '1';
SET pg_trickle.auto_index = 'off';
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text, n numeric(9, 2), d date, items_extra timestamptz);
INSERT INTO items VALUES (3, 1, 3, '%', NULL, '1995-01-31', 'infinity'), (1, -1, 3, NULL, 1.00, NULL, 'infinity'), (2, 1, 1, 'ab', -1.50, '1995-03-01', 'infinity'), (6, 1, 1, 'B', 1.00, '1995-03-01', '2001-02-03 04:05:06+00'), (8, 1, 1, 'ab', 0.50, '1995-03-01', NULL), (7, 1, 0, '%', NULL, '1995-03-01', '2001-02-03 04:05:06+00'), (10, 1, 1, 'é', NULL, '1995-01-31', '2001-02-03 04:05:06+00'), (4, 1, 1, 'b', 10.00, '1995-01-31', '2001-02-03 04:05:06+00'), (12, 3, -1, 'ab', NULL, '1995-01-31', 'infinity'), (0, NULL, 2, 'ab', 0.00, NULL, 'infinity');
-- view v1 DIFFERENTIAL
SELECT k, max(s) AS c1 FROM items GROUP BY k;
-- step
DELETE FROM items WHERE id = 0;
-- step
DELETE FROM items WHERE x = 3;
-- step
INSERT INTO items VALUES (3, 1, 3, '%', NULL, '1995-01-31', 'infinity'), (1, -1, 3, NULL, 1.00, NULL, 'infinity');
-- step
-- skip: v1
BEGIN;
UPDATE items SET x = NULL WHERE x = 1;
SAVEPOINT p;
DELETE FROM items WHERE id = 4;
INSERT INTO items VALUES (4, 1, NULL, 'b', 10.00, '1995-01-31', '2001-02-03 04:05:06+00');
RELEASE p;
INSERT INTO items VALUES (-1, 1, NULL, ' ', 10.00, '1995-01-31', 'infinity');
INSERT INTO items VALUES (11, 1, 1, 'B', 0.50, '1995-01-31', '2001-02-03 04:05:06+00');
COMMIT;
-- step
BEGIN;
UPDATE items SET s = NULL WHERE id = 12;
SAVEPOINT p;
-- fails
INSERT INTO items VALUES (13, 1, 3, 'a', NULL, NULL, NULL), (0, 2, NULL, NULL, 10.00, '1995-01-31', NULL), (6, 1, NULL, 'B', 1.00, '1995-03-01', '2001-02-03 04:05:06+00');
ROLLBACK TO p;
COMMIT;
-- step
UPDATE items SET s = 'a"b' WHERE s = 'ab';
UPDATE items SET k = 0 WHERE id = 11;
