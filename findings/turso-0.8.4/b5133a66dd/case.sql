-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (5, 2);
INSERT INTO t2 VALUES (2), (2);
-- view v1
SELECT t1.a FROM t1 JOIN t2 ON t1.b = t2.b;
