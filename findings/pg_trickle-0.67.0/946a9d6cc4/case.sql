-- engine: pg_trickle
-- origin: tpch/q10
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a FROM t1 GROUP BY a;
