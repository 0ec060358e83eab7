-- engine: pg_trickle
-- origin: grown
-- options: partition_by=RANGE:1
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t1.a, t2.b FROM t2 LEFT JOIN t1 ON TRUE;
-- step
INSERT INTO t2 VALUES (4);
