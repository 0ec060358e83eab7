-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
-- view v1
SELECT count(*) AS c1 FROM t3 HAVING count(*) > (SELECT 1 AS c2 FROM t2 CROSS JOIN t1);
