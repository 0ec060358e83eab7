-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t2 VALUES (2);
-- view v1
SELECT sum(t1.b) AS c1 FROM t1 GROUP BY t1.a UNION SELECT t2.c AS c1 FROM t2;
-- step
INSERT INTO t1 VALUES (-1, 2);
