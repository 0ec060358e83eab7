-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (7, NULL);
-- view v1
SELECT a FROM t1 WHERE b <= 2;
-- step
DELETE FROM t1;
