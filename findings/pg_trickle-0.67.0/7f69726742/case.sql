-- engine: pg_trickle
-- origin: tpch/q20
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY, c int, d int);
CREATE TABLE t3 (e int);
-- view v1
SELECT t2.b, t2.c FROM t2 WHERE EXISTS(SELECT 1 FROM t1) AND t2.d > (SELECT count(*) AS c1 FROM t3);
-- step
INSERT INTO t1 VALUES (8);
INSERT INTO t2 VALUES (1, 1, 1);
