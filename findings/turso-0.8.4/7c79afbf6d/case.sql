-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT a FROM t1 GROUP BY a;
-- step
BEGIN;
INSERT INTO t2 VALUES (3);
ROLLBACK;
INSERT INTO t1 VALUES (-1);
DELETE FROM t1;
