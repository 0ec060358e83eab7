-- engine: pg_trickle
-- origin: tpch/q05
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
CREATE TABLE t5 (e int);
CREATE TABLE t6 (f int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (5);
INSERT INTO t3 VALUES (-2);
INSERT INTO t4 VALUES (2);
INSERT INTO t5 VALUES (6);
-- view v1
SELECT count(*) AS c1 FROM t4, t5, t6 AS r1, t3, t2, t1, t6 AS r2;
-- step
INSERT INTO t6 VALUES (1);
