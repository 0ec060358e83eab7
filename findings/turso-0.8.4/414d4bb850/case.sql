-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (1);
-- view v1
SELECT sum(t2.b) AS c1 FROM t2 GROUP BY t2.c UNION SELECT t1.a AS c1 FROM t1;
-- step
INSERT INTO t2 VALUES (1, 1);
