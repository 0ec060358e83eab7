-- engine: pg_trickle
-- origin: tpch/q07
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
CREATE TABLE t3 (d int PRIMARY KEY);
CREATE TABLE t4 (e int PRIMARY KEY);
INSERT INTO t1 VALUES (7, 1), (2, 1);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (5);
INSERT INTO t4 VALUES (8);
-- view v1
SELECT r3.b FROM (SELECT t2.c, t4.e, t3.d, r1.a AS c1, r2.a, r2.b FROM t2, t4, t3, t1 AS r1, t1 AS r2) AS r3 GROUP BY r3.b;
-- step
DELETE FROM t1 WHERE a = 2;
