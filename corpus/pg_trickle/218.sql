-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.aggregate_fast_path = 'off';
SET pg_trickle.merge_seqscan_threshold = '1';
SET pg_trickle.merge_strategy_threshold = '1';
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.planner_aggressive = 'off';
CREATE TABLE stock (id int PRIMARY KEY, k int);
INSERT INTO stock VALUES (3, 0), (1, 0), (5, 3), (4, -1);
-- view v1 DIFFERENTIAL
SELECT * FROM stock;
-- step
INSERT INTO stock VALUES (8, 1);
DELETE FROM stock WHERE id = 1;
INSERT INTO stock VALUES (1, -1);
-- step
DELETE FROM stock WHERE k = 1;
-- step
INSERT INTO stock VALUES (8, 1);
-- step
BEGIN;
UPDATE stock SET k = 2 WHERE id = 4;
INSERT INTO stock VALUES (2, 0);
-- step
INSERT INTO stock VALUES (7, 1);
COMMIT;
-- step
INSERT INTO stock VALUES (11, 2);
UPDATE stock SET k = 3 WHERE id = 8;
