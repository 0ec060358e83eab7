-- engine: pg_trickle
-- origin: tpch/q08
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
INSERT INTO t3 VALUES (2);
-- view v1
SELECT t2.b FROM (SELECT t1.a, t4.d, t3.c FROM t1, t4, t3) AS r1 CROSS JOIN t2;
-- step
DELETE FROM t3;
