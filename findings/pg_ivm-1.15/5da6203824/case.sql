-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
-- view v1
SELECT r2.a, r1.b, r2.c, t2.d FROM t1 AS r1 LEFT JOIN (t1 AS r2 LEFT JOIN t2 ON r2.a = t2.d) ON r1.b = r2.c;
-- step
UPDATE t1 SET a = 9;
