-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (1, 1), (2, 1), (5, 1);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t1.a FROM t1 WHERE t1.b = (SELECT t2.c FROM t2) LIMIT 2;
