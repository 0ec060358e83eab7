-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2), (2);
INSERT INTO t2 VALUES (1, 2), (2, 1);
-- view v1
SELECT r1.c, r2.b FROM t1 JOIN (t2 AS r1 LEFT JOIN t2 AS r2 ON r1.c = r2.b) ON t1.a = r1.b;
-- step
DELETE FROM t2 WHERE b = 1;
