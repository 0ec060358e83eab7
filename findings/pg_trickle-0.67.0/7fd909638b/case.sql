-- engine: pg_trickle
-- origin: tpch/q09
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
-- view v1
SELECT c1 FROM (SELECT a, a AS c1 FROM t1) AS r1 GROUP BY ROLLUP (c1);
-- step
DELETE FROM t1;
