-- engine: turso
-- origin: tpch/q05
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int, d int);
CREATE TABLE t3 (e int PRIMARY KEY, f int);
CREATE TABLE t4 (g int PRIMARY KEY, h int, i int);
CREATE TABLE t5 (j int PRIMARY KEY, k int, l int);
CREATE TABLE t6 (m int PRIMARY KEY, n int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (2, 1, 2), (3, 1, 6), (4, 1, 6);
INSERT INTO t3 VALUES (2, 3), (3, 3), (8, 1);
INSERT INTO t4 VALUES (1, 0, 3), (2, -1, 3), (3, -1, 1), (4, 1, 1), (5, -1, 1);
INSERT INTO t5 VALUES (1, 2, 0), (2, -1, 0), (3, 6, 0), (4, 1, -1), (5, 4, 1), (6, 4, -1), (7, 1, 0), (8, 2, -1), (9, -1, 1);
INSERT INTO t6 VALUES (1, 2), (2, -1), (4, 1), (5, 4);
-- view v1
SELECT t4.g, t5.j, t6.m, t3.e, t2.b, t1.a FROM t4 JOIN t5 ON t4.h = t5.l JOIN t6 ON t6.n = t5.k JOIN t3 ON t4.i = t3.f JOIN t2 ON t3.f = t2.c JOIN t1 ON t2.d = t1.a;
-- step
INSERT INTO t3 VALUES (1, 1);
