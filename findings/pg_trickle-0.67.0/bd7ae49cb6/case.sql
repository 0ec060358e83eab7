-- engine: pg_trickle
-- origin: tpch/q12
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT 1 AS c1 FROM t1 GROUP BY a;
