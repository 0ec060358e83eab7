-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (3), (3);
-- view v1
SELECT t1.a FROM t1 JOIN t2 ON t1.a = t2.a;
