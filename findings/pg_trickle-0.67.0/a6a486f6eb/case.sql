-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t2.b, t3.c FROM t2 LEFT JOIN t3 ON TRUE WHERE t3.d < ALL (SELECT t1.a FROM t1);
-- step
INSERT INTO t2 VALUES (4);
