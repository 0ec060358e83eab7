-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
CREATE TABLE t3 (d int, e int);
INSERT INTO t1 VALUES (7, 1);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (1, 1), (1, 2);
-- view v1
SELECT t1.a, t1.b FROM t3, t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t3.d = t2.c);
-- step
DELETE FROM t3 WHERE e = 1;
DELETE FROM t1;
