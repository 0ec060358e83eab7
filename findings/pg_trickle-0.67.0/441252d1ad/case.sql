-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t1 VALUES (2, 2, -1);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.c <= 0 AND r1.b <> ALL (SELECT r2.a FROM t1 AS r2) UNION ALL SELECT t2.d AS a FROM t2;
