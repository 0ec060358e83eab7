-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT a FROM t1 GROUP BY a HAVING a IS NOT NULL AND count(*) < a;
-- step
INSERT INTO t1 VALUES (2);
