-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
WITH w1 AS (SELECT r2.a FROM t1 AS r2) SELECT r1.b FROM t1 AS r1 INTERSECT SELECT 1 AS b FROM w1;
