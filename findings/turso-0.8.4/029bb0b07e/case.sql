-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, 2);
-- view v1
SELECT a FROM t1 WHERE (b, (-1)) < (2, 1);
