-- engine: pg_trickle
-- origin: tpch/q13
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.unlogged_buffers = 'on';
SET pg_trickle.buffer_partitioning = 'on';
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
