-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int, c int, d int GENERATED ALWAYS AS (b));
INSERT INTO t1 VALUES (5, 3, 1);
-- view v1
SELECT a FROM t1;
-- step
UPDATE t1 SET c = c;
