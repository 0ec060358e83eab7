-- engine: pg_trickle
-- origin: tpch/q02
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int);
CREATE TABLE t3 (d int PRIMARY KEY);
CREATE TABLE t4 (e int PRIMARY KEY, f int, g int);
CREATE TABLE t5 (h int PRIMARY KEY);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (2, 1);
INSERT INTO t3 VALUES (5);
INSERT INTO t4 VALUES (6, 1, 0);
INSERT INTO t5 VALUES (3);
-- view v1
SELECT t2.b, t3.d, r1.e, t5.h FROM t2, t3, t4 AS r1 JOIN t5 ON TRUE WHERE r1.g = (SELECT r2.g FROM t4 AS r2, t1 WHERE t2.c = r2.f);
-- step
DELETE FROM t1;
