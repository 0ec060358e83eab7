-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT DISTINCT ON (w1.a) w1.a FROM w1;
