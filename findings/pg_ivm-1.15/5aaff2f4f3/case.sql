-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (1);
-- view v1
SELECT t3.c, t1.a FROM t3 LEFT JOIN t1 ON t3.c = t1.a, t2 WHERE t2.b = t2.b;
-- step
INSERT INTO t1 VALUES (1);
