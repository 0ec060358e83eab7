-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT t2.b FROM t2 WHERE NOT (NOT EXISTS(SELECT 1 FROM w1));
