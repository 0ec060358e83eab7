-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
-- view v1
SELECT (a, b) < (3, 0) AS c1 FROM t1;
-- step
INSERT INTO t1 VALUES (3, -1);
