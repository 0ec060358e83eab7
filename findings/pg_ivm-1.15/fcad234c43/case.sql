-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (1), (1);
INSERT INTO t3 VALUES (2);
-- view v1
SELECT t1.a, t3.c FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.c);
-- step
DELETE FROM t1;
