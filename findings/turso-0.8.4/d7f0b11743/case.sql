-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 2);
INSERT INTO t2 VALUES (3, 3, 2);
-- view v1
SELECT t2.d FROM t1 JOIN t2 ON t1.c = t2.c WHERE t1.a = t2.b;
