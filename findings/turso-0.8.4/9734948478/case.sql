-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a FROM t1;
-- step
BEGIN;
DELETE FROM t1;
ROLLBACK;
INSERT INTO t1 VALUES (1);
DELETE FROM t1;
