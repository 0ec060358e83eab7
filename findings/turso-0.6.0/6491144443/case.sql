-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (6, 3, 2);
-- view v1
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.c = 1;
-- step
INSERT INTO t1 VALUES (1, 3, 1);
