-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
INSERT INTO t1 VALUES (5);
-- view v1
SELECT a FROM t1, LATERAL generate_series(1, 2) AS r1(c1);
