-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
-- reconnect
BEGIN;
INSERT INTO t1 VALUES (1);
COMMIT;
