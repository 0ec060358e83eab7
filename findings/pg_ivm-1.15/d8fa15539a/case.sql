-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 1), (2, 2, 0);
-- view v1
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.c;
-- step
UPDATE t1 SET b = 1;
