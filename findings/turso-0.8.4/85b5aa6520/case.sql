-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT a FROM t1 WHERE b <= 1;
-- step
INSERT INTO t1 VALUES (2, NULL);
