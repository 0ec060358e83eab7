-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT DISTINCT a FROM t1;
-- step
BEGIN;
INSERT INTO t1 VALUES (0);
ROLLBACK;
INSERT INTO t1 VALUES (1);
DELETE FROM t1;
