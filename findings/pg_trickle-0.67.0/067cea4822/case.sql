-- engine: pg_trickle
-- origin: tpch/q09
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int, e int);
CREATE TABLE t4 (f int PRIMARY KEY);
CREATE TABLE t5 (g int PRIMARY KEY, h int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (1, 3, 2), (3, 4, 1), (4, 8, 1);
INSERT INTO t4 VALUES (5);
INSERT INTO t5 VALUES (1, 3), (3, 4);
-- view v1
SELECT r3.e FROM (SELECT t1.a, t2.b, t5.g, r1.c AS c1, t4.f, r2.c, r2.e FROM t1, t2, t5, t3 AS r1, t4 CROSS JOIN t3 AS r2 WHERE r1.d = t5.h) AS r3 GROUP BY r3.e;
-- step
DELETE FROM t3 WHERE c = 3;
