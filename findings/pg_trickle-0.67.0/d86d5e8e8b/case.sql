-- engine: pg_trickle
-- origin: grown
-- compare: declarations
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a numeric(9, 2));
-- view v1
SELECT a FROM t1;
