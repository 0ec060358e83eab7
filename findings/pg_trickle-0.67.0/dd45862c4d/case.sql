-- engine: pg_trickle
-- origin: tpch/q07
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5);
INSERT INTO t2 VALUES (2), (3), (4), (1);
-- view v1
SELECT r1.b FROM (SELECT t1.a, t2.b FROM t2, t1) AS r1 GROUP BY r1.b;
-- step
INSERT INTO t1 VALUES (2);
