-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a numeric);
INSERT INTO t1 VALUES (1.00);
-- view v1
SELECT CAST(a AS text) AS c1 FROM t1;
-- step
UPDATE t1 SET a = 1;
