-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
DELETE FROM t1;
-- drop: v1
COMMIT;
