-- engine: pg_trickle
-- origin: tpch/q22
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int, d int);
CREATE TABLE t3 (e int);
INSERT INTO t2 VALUES (4, 1, -1);
INSERT INTO t3 VALUES (3);
-- view v1
SELECT r1.b, t1.a FROM (SELECT b, c FROM t2 WHERE d > 0 AND EXISTS(SELECT 1 FROM t3)) AS r1, t1;
-- step
INSERT INTO t1 VALUES (2);
