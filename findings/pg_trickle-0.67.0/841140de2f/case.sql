-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t2.b FROM t2 WHERE t2.b NOT IN (SELECT t1.a FROM t1) GROUP BY t2.b;
-- step
INSERT INTO t2 VALUES (NULL);
