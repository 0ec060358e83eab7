-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b IN (SELECT t2.c FROM t2 GROUP BY t2.c);
-- step
INSERT INTO t2 VALUES (1);
