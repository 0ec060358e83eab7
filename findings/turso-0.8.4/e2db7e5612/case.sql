-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (5, NULL);
INSERT INTO t3 VALUES (NULL);
-- view v1
SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a JOIN t3 ON t1.b = t3.c;
-- step
INSERT INTO t2 VALUES (5);
