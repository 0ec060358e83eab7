-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (5);
-- view v1
SELECT a FROM t1;
-- view v2
SELECT a FROM v1;
-- step
DELETE FROM t1;
