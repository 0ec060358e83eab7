-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (2);
INSERT INTO t3 VALUES (3), (3);
-- view v1
SELECT t1.a, t2.b FROM t2 LEFT JOIN t1 ON t1.a = t2.b CROSS JOIN t3;
-- step
DELETE FROM t1;
