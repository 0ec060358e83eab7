-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int);
-- view v1
SELECT a FROM t1 WHERE b < c;
-- step
INSERT INTO t1 VALUES (3, NULL, 1);
