-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT c FROM t2;
-- view v2
SELECT a FROM t1 WHERE a = (SELECT 1 AS c1 FROM v1 WHERE b = a);
