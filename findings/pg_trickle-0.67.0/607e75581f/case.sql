-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int, c int, d int);
INSERT INTO t1 VALUES (6, 1, 2, 2);
-- view v1
SELECT r3.a FROM (SELECT r1.a FROM t1 AS r1 WHERE r1.c > (SELECT r2.c FROM t1 AS r2 WHERE r2.b = r2.d)) AS r3;
-- step
INSERT INTO t1 VALUES (2, 1, 1, 1);
