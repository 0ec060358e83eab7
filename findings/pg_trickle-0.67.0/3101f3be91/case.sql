-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int PRIMARY KEY);
-- view v1
SELECT t1.a FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY t1.a, t1.a;
-- step
INSERT INTO t2 VALUES (2);
