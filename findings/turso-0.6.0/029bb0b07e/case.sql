-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (3, 0);
-- view v1
SELECT a FROM t1 WHERE b IS NOT NULL AND (b = 2) <> TRUE;
