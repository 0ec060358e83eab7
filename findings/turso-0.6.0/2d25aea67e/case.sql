-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1 GROUP BY a HAVING a <> 2;
-- step
INSERT INTO t1 VALUES (NULL);
