-- engine: pg_trickle
-- origin: tpch/q15
-- mode: IMMEDIATE
-- setup
CREATE TABLE t1 (a int);
-- view v1
WITH w1 AS (SELECT r1.a AS c1 FROM t1 AS r1 UNION SELECT r2.a AS c1 FROM t1 AS r2) SELECT w1.c1 FROM w1;
-- step
UPDATE t1 SET a = 0;
