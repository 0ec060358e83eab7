-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (4);
-- view v1
SELECT a FROM t1;
-- step
SAVEPOINT p;
DELETE FROM t1;
ROLLBACK TO p;
DELETE FROM t1;
