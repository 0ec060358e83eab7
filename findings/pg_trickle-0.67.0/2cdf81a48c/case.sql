-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT t2.b, t2.c FROM t2 WHERE t2.a < ALL (SELECT t1.a FROM t1);
-- step
INSERT INTO t2 VALUES (2, 1, NULL);
