-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t1 AS r2 LEFT JOIN t1 AS r3 ON r2.b = r3.b);
