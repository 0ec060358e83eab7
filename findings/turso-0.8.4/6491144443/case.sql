-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (5, 7), (9, 7);
-- view v1
SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.b WHERE r1.a < r1.b;
