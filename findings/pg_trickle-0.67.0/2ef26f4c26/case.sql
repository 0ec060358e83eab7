-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
-- view v1
SELECT t1.a, t1.b FROM t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t1.c = t2.d);
-- step
INSERT INTO t2 VALUES (1);
INSERT INTO t1 VALUES (2, 2, 1);
