-- engine: pg_trickle
-- origin: grown
-- options: partition_by=RANGE:2
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
-- view v1
SELECT a FROM t1;
-- step
INSERT INTO t1 VALUES (1);
