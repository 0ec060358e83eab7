-- engine: pg_trickle
-- origin: tpch/q08
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
-- view v1
SELECT t3.c FROM t3, t1, LATERAL (SELECT t2.b FROM t2 WHERE t2.b = t1.a) AS r1;
-- step
INSERT INTO t1 VALUES (-1);
