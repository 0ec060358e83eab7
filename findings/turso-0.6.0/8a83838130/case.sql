-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
-- reconnect
INSERT INTO t1 VALUES (-1);
DELETE FROM t1;
