-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a FROM t1 GROUP BY a HAVING count(b) > 300;
-- step
INSERT INTO t1 VALUES (5, 1);
