-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT (SELECT count(t2.c) AS c2 FROM t2 WHERE t2.b = t1.a) AS c1 FROM t1;
