-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
-- view v1
WITH w1 AS (SELECT t2.b, t2.a FROM t2) SELECT w1.b FROM w1 WHERE w1.a < (SELECT 1 AS c1 FROM t1);
