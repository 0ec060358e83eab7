-- engine: pg_trickle
-- origin: tpch/q09
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
CREATE TABLE t5 (e int);
CREATE TABLE t6 (f int);
INSERT INTO t2 VALUES (7);
INSERT INTO t3 VALUES (5);
INSERT INTO t4 VALUES (2);
-- view v1
SELECT t2.b, t3.c, t6.f, t4.d, t5.e, a FROM t2, t3, t6, t4, t5, t1;
-- step
INSERT INTO t5 VALUES (7);
INSERT INTO t1 VALUES (4);
INSERT INTO t6 VALUES (1);
