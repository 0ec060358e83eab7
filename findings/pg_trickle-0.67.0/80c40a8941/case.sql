-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM (SELECT a FROM t1 GROUP BY a) AS r1;
