-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a FROM t1;
-- view v2
SELECT a FROM t1 GROUP BY a HAVING count(*) = 1;
-- step
INSERT INTO t1 VALUES (1);
DELETE FROM t1;
