-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM (SELECT DISTINCT a FROM t1) AS r1;
