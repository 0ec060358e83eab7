-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (NULL), (1);
-- view v1
SELECT r1.a FROM t1 AS r1 CROSS JOIN t1 AS r2;
-- step
UPDATE t1 SET a = 1;
