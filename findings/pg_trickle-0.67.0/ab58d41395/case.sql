-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
-- view v1
SELECT (SELECT t2.b FROM t2 WHERE t2.b = t3.c) AS c1 FROM t3 WHERE t3.d <> (SELECT 1 AS c2 FROM t1);
