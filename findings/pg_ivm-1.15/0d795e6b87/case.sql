-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c JSON);
-- view v1
SELECT a FROM t1;
-- step
UPDATE t1 SET b = 2;
