-- engine: pg_trickle
-- origin: tpch/q18
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE r1.a IN (SELECT r2.a FROM t1 AS r2 GROUP BY r2.a HAVING count(*) > 300) GROUP BY r1.a;
-- step
INSERT INTO t1 VALUES (1);
