-- engine: pg_trickle
-- origin: tpch/q09
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 2);
-- view v1
SELECT a FROM t1 GROUP BY ROLLUP (a, a);
-- step
DELETE FROM t1;
