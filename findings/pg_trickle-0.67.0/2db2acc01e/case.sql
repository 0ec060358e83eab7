-- engine: pg_trickle
-- origin: tpch/q20
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT t1.a FROM t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t2.b > (SELECT count(*) AS c1 FROM t3)) GROUP BY t1.a;
-- step
INSERT INTO t3 VALUES (3), (4);
