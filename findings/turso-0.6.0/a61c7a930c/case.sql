-- engine: turso
-- origin: tpch/q05
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 2);
-- view v1
SELECT t1.a FROM t2 JOIN t1 ON t2.c = t1.a WHERE t1.b = 1;
-- step
-- reconnect
DELETE FROM t1;
