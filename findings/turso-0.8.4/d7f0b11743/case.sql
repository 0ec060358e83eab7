-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (3);
-- view v1
SELECT t1.a FROM t2 JOIN t1 ON t2.b = t1.c WHERE t1.b <> 0;
-- step
INSERT INTO t1 VALUES (1, 0, 3);
