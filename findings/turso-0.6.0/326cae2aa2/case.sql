-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, NULL), (5, NULL);
-- view v1
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b;
