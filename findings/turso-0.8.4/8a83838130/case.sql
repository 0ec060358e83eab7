-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
-- reconnect
UPDATE t1 SET a = 0;
UPDATE t1 SET a = 7;
