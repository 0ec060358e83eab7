-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
WITH w1 AS (SELECT r2.a, r2.b FROM t1 AS r2) SELECT w1.a FROM w1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r1) OR w1.b > 1;
