-- engine: pg_trickle
-- origin: tpch/q10
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t2.b, t3.c, t1.a FROM t1, t2, t3;
-- step
INSERT INTO t1 VALUES (0);
INSERT INTO t3 VALUES (1);
