-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (6, NULL);
-- view v1
SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.c;
-- step
INSERT INTO t1 VALUES (NULL);
