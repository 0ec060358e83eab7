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
SELECT t2.b FROM t2, t3, t4, t1 WHERE CASE t1.a WHEN 1 THEN t3.c END <= 1;
-- step
DELETE FROM t1;
