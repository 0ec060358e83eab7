-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 2);
INSERT INTO t2 VALUES (0);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.b >= ANY (SELECT t2.c FROM t2) UNION ALL SELECT r2.a FROM t1 AS r2;
