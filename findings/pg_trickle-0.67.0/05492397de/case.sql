-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT (percentile_cont(0.5) WITHIN GROUP (ORDER BY a)) = 1 AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (0);
