-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT a FROM t1 GROUP BY a, a;
-- step
DELETE FROM t1;
