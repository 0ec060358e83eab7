-- engine: pg_trickle
-- origin: tpch/q02
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
CREATE TABLE t5 (e int);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (4);
INSERT INTO t4 VALUES (7);
INSERT INTO t5 VALUES (3);
-- view v1
SELECT t3.c, t4.d, t5.e, t2.b FROM t3, t4, t5, t2, t1;
-- step
DELETE FROM t5;
INSERT INTO t1 VALUES (8);
