-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
WITH w1 AS (SELECT t1.a, t1.b FROM t1) SELECT r1.a FROM t2, LATERAL (SELECT w1.a, w1.b FROM w1) AS r1;
-- step
INSERT INTO t2 VALUES (1);
