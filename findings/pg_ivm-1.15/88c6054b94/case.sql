-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (-1);
INSERT INTO t2 VALUES (-1);
INSERT INTO t3 VALUES (-1);
-- view v1
SELECT t1.a, t2.b, t3.c FROM t1, (t3 LEFT JOIN t2 ON t2.b = t3.c) WHERE t1.a = t3.c;
-- step
DELETE FROM t2;
