-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
-- view v1
SELECT t2.b, t2.c FROM t2 LEFT JOIN t1 ON TRUE;
-- step
INSERT INTO t2 VALUES (1, 1);
INSERT INTO t1 VALUES (6);
