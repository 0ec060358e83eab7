-- engine: pg_trickle
-- origin: tpch/q14
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT 2 * count(w1.a) AS c1 FROM t2, w1;
-- step
INSERT INTO t2 VALUES (1);
