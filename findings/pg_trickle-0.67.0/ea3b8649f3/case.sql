-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t3 VALUES (3, 1);
-- view v1
SELECT t2.b AS c1, t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM t3 WHERE NOT (NOT (t3.c >= ALL (SELECT t1.a FROM t1)) AND (t3.d = 1)));
-- step
INSERT INTO t2 VALUES (2);
