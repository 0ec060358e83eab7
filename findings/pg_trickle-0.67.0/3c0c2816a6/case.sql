-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (1, 2);
-- view v1
SELECT t2.b, 1 AS c1 FROM t2 WHERE t2.c > ANY (SELECT t1.a FROM t1);
-- step
INSERT INTO t1 VALUES (2);
