-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- view v2
SELECT CAST(t1.a AS int) AS a FROM t1 GROUP BY t1.a;
-- step
INSERT INTO t1 VALUES (0);
DELETE FROM t1;
