-- engine: pg_trickle
-- origin: tpch/q15
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b = (SELECT r1.c1 FROM (SELECT t2.c FROM t2) AS r1(c1));
