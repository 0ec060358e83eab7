-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a FROM t1 WHERE b < a;
-- step
INSERT INTO t1 VALUES (1, NULL);
