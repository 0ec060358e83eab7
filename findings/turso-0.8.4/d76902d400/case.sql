-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT 0 AS a FROM t1;
-- step
-- reconnect
INSERT INTO t1 VALUES (3);
DELETE FROM t1;
