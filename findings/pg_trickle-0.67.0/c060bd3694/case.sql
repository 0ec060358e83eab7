-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT t1.a FROM t1 WHERE t1.a IN (SELECT b FROM t2 GROUP BY b) GROUP BY t1.a;
-- step
INSERT INTO t2 VALUES (1);
