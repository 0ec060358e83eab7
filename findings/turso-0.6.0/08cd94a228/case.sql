-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (8);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
DELETE FROM t1;
ROLLBACK;
BEGIN;
DELETE FROM t1;
COMMIT;
