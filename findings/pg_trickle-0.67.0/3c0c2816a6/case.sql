-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
INSERT INTO t2 VALUES (4);
-- view v1
SELECT t1.a, t1.b FROM t1 WHERE t1.c < ANY (SELECT t2.d FROM t2);
-- step
INSERT INTO t1 VALUES (6, 2, 1);
