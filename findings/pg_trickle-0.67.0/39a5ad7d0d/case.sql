-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a REAL);
-- view v1
SELECT var_pop(a) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (3e+38);
