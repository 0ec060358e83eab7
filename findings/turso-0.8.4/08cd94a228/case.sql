-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT a FROM t1;
-- step
BEGIN;
INSERT INTO t2 VALUES (1);
ROLLBACK;
BEGIN;
INSERT INTO t1 VALUES (3);
COMMIT;
