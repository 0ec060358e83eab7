-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  | rollback |  |
-- setup
SET pg_trickle.ivm_use_enr = 'on';
SET pg_trickle.merge_seqscan_threshold = '0';
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.cdc_trigger_mode = 'row';
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text);
CREATE TABLE sites (sid int PRIMARY KEY, k int, city text, big bigint);
INSERT INTO stock VALUES (4, 1, 2, 'B'), (5, 4, 1, 'ab'), (6, 3, -1, 'ab'), (3, 2, 1, 'a'), (7, 3, 1, 'b');
INSERT INTO sites VALUES (3, -1, 'ab', 2), (5, 3, 'a', 2), (4, 2, 'ab', 2);
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT id, k, x, s FROM stock AS r2 WHERE k <= 3) SELECT id, k, s, x, sum(x) OVER (PARTITION BY x) AS c1 FROM w1 AS r1;
-- step
DELETE FROM stock WHERE x = 1;
-- step
INSERT INTO stock VALUES (5, 4, 1, 'ab'), (3, 2, 1, 'a'), (7, 3, 1, 'b');
-- step
INSERT INTO stock VALUES (9, 2, 1, 'a');
DELETE FROM stock WHERE id = 9;
INSERT INTO stock VALUES (9, -1, 1, 'a');
-- step
INSERT INTO stock VALUES (2, -1, 0, 'b');
-- step
UPDATE stock SET x = 3 WHERE id = 9;
INSERT INTO stock VALUES (8, 2, 1, 'B');
-- step
DELETE FROM stock WHERE id = 7;
INSERT INTO stock VALUES (7, 4, 2, 'a');
-- step
INSERT INTO stock VALUES (1, 1, 3, 'B');
-- step
DELETE FROM stock WHERE k = 1;
-- step
INSERT INTO stock VALUES (4, 1, 2, 'B'), (1, 1, 3, 'B');
-- step
BEGIN;
UPDATE stock SET s = 'b' WHERE id = 9;
UPDATE stock SET x = x + 1 WHERE s = 'B';
ROLLBACK;
UPDATE stock SET x = -1 WHERE id = 9;
-- step
-- skip: v1
UPDATE sites SET big = 1 WHERE sid = 5;
-- step
INSERT INTO stock VALUES (12, 1, 2, 'a');
