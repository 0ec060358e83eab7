-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
-- view v1
SELECT r1.a FROM t2, LATERAL (SELECT t1.a FROM t1 WHERE t1.b = t2.b) AS r1 UNION ALL SELECT 0 AS a FROM t3;
