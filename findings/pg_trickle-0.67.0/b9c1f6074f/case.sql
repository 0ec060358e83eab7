-- engine: pg_trickle
-- origin: tpch/q05
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
INSERT INTO t1 VALUES (7);
-- view v1
SELECT t3.c FROM t3, t4, t2, t1 WHERE CASE t2.b WHEN 1 THEN t4.d END <= 1;
-- step
DELETE FROM t1;
