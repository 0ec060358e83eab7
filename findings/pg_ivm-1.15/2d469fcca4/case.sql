-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int GENERATED ALWAYS AS (a));
-- view v1
SELECT b FROM t1;
-- step
INSERT INTO t1 VALUES (1);
