-- engine: pg_trickle
-- origin: tpch/q16
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t2 VALUES (5), (7);
-- view v1
SELECT t1.a FROM t3, t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t3.c = t2.b) GROUP BY t1.a;
-- step
DELETE FROM t2 WHERE b = 5;
INSERT INTO t3 VALUES (7);
INSERT INTO t1 VALUES (1);
INSERT INTO t3 VALUES (5);
