-- engine: pg_trickle
-- origin: tpch/q14
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t3 VALUES (1, 1), (-2, 3);
-- view v1
SELECT sum(t3.c) AS c1 FROM t3, t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t2.b = t3.d);
-- step
INSERT INTO t2 VALUES (1);
INSERT INTO t1 VALUES (5);
