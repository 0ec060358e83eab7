-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT DISTINCT r1.b FROM t1 AS r1 UNION ALL SELECT r2.a AS b FROM t1 AS r2;
-- step
-- reconnect
INSERT INTO t1 VALUES (1, 1);
INSERT INTO t1 VALUES (2, 2);
