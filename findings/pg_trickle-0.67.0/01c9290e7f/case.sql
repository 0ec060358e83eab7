-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT r1.a FROM (WITH w1 AS (SELECT t1.a FROM t1) SELECT w1.a FROM w1) AS r1;
