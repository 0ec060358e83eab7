-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
SELECT t1.a, t2.c FROM t1 LEFT JOIN t2 ON t1.a = t2.c, LATERAL generate_series(1, 2) AS r1(c1);
-- step
UPDATE t1 SET b = 1;
