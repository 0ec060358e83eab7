-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, "n x" int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (1, 0);
INSERT INTO t2 VALUES (1);
-- view v1
SELECT t2.c, t1."n x", t1.a FROM t1 LEFT JOIN t2 ON t2.c = t1.a;
-- step
DELETE FROM t2;
