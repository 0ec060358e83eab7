-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (2);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
BEGIN;
INSERT INTO t1 VALUES (2);
ROLLBACK;
DELETE FROM t1;
INSERT INTO t1 VALUES (2);
