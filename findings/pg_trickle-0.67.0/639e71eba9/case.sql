-- engine: pg_trickle
-- origin: tpch/q09
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t3 VALUES (8);
-- view v1
SELECT r3.a FROM (SELECT r1.a, t3.c, t2.b FROM t1 AS r1, t3, t2) AS r2 CROSS JOIN t1 AS r3;
-- step
DELETE FROM t3;
