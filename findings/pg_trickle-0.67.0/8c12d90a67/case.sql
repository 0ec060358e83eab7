-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (c int);
-- view v1
SELECT t1.a FROM t1 CROSS JOIN t2 AS r1 CROSS JOIN t2 AS r2 WHERE t1.b = ALL (SELECT t3.c FROM t3);
-- step
INSERT INTO t1 VALUES (7, 3);
