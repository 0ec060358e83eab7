-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
CREATE TABLE t3 (c int);
-- view v1
SELECT r1.b FROM t1 CROSS JOIN LATERAL (SELECT t2.b FROM t2 WHERE t2.a = t1.a) AS r1 UNION ALL SELECT 0 AS b FROM t3;
