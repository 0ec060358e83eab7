-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (1, 2);
-- view v1
SELECT r1.c, t1.a FROM (t2 AS r1 LEFT JOIN t1 ON r1.c = t1.a), t2 AS r2 WHERE r1.b = r2.b;
-- step
DELETE FROM t1;
