-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int, b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t2 VALUES (-4, 3);
INSERT INTO t3 VALUES (1, 2);
-- view v1
SELECT t1.a, r1.c, r2.d, t2.a AS c1 FROM t3 AS r1 LEFT JOIN t3 AS r2 ON r1.c = r2.d, (t2 LEFT JOIN t1 ON t2.a = t1.a) WHERE t2.b = t2.b;
-- step
INSERT INTO t1 VALUES (-4);
