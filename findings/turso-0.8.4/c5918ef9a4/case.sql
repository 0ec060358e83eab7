-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (3, 1), (3, 1);
-- view v1
SELECT r1.b FROM t2 AS r1 JOIN t2 AS r2 ON r1.c = r2.c UNION SELECT t1.a AS b FROM t1;
-- step
UPDATE t2 SET b = 2;
