-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (a int);
CREATE TABLE t4 (c int);
INSERT INTO t3 VALUES (NULL);
INSERT INTO t4 VALUES (1);
-- view v1
SELECT t1.a, t2.b, t4.c, t3.a AS c1 FROM t4 LEFT JOIN t2 ON t2.b = t4.c CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.a);
-- step
INSERT INTO t2 VALUES (1);
