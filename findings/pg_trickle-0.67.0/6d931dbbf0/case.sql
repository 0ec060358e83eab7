-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, a int);
-- view v1
SELECT t2.c, t2.a FROM t1 CROSS JOIN t2 WHERE t1.a = t1.a;
-- view v2
SELECT b FROM t1;
-- step
INSERT INTO t1 VALUES (1, -1);
INSERT INTO t2 VALUES (2, 1);
