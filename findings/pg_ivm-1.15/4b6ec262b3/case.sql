-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.a FROM t2 CROSS JOIN t1 AS r1 WHERE EXISTS(SELECT 1 FROM t1 AS r2);
-- step
INSERT INTO t1 VALUES (2);
