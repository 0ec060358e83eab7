-- engine: pg_trickle
-- origin: tpch/q08
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
CREATE TABLE t3 (d int);
CREATE TABLE t4 (e int);
INSERT INTO t1 VALUES (5, -1);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (2);
INSERT INTO t4 VALUES (1);
-- view v1
SELECT r1.a, r2.a AS c1 FROM t2, t3, t4, t1 AS r1, t1 AS r2 WHERE t3.d = r2.b AND t4.e = 1;
-- step
UPDATE t1 SET b = 2;
