-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.compact_threshold = '1';
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (1, 2), (2, 2), (4, 2);
-- view v1
SELECT b FROM t1;
-- step
DELETE FROM t1;
