-- engine: pg_trickle
-- origin: tpch/q21
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT t1.a, t2.b FROM t1, t3, t2 WHERE t3.d > t3.c;
-- step
INSERT INTO t2 VALUES (8);
INSERT INTO t3 VALUES (1, 2);
