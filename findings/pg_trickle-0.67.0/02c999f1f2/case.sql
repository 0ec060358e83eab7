-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
WITH w1 AS (SELECT t2.a FROM t2) SELECT t1.a FROM t1 WHERE t1.a = (SELECT 1 AS c1 FROM w1);
