-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT (SELECT 1 AS c2 FROM t2 AS r1 WHERE r1.b = t1.a) AS c1 FROM t1, t2 AS r2;
