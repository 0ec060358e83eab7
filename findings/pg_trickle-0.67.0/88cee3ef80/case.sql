-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (a int);
-- view v1
SELECT * FROM t1 WHERE a = (SELECT 1 AS c1 FROM (SELECT t2.a, c FROM t2) AS r1 WHERE c = b);
