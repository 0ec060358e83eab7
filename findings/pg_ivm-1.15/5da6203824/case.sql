-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
-- view v1
SELECT r1.c, r2.c AS c1 FROM t1 CROSS JOIN t2 AS r1 LEFT JOIN t2 AS r2 ON r1.c = r2.c;
-- step
UPDATE t2 SET b = 0;
