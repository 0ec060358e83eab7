-- engine: pg_trickle
-- origin: tpch/q11
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
CREATE TABLE t3 (d int);
INSERT INTO t1 VALUES (9, 1);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (9);
-- view v1
SELECT t3.d, t1.a FROM t3, t2 AS r1, t1 CROSS JOIN t2 AS r2 WHERE t1.b = 1;
-- step
DELETE FROM t2;
