-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
-- view v1
SELECT a FROM t1 GROUP BY a HAVING a IS NOT NULL AND (a BETWEEN 1 AND 2);
