-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
-- view v1
SELECT a FROM t1;
-- step
SAVEPOINT p;
INSERT INTO t1 VALUES (2);
ROLLBACK TO p;
INSERT INTO t1 VALUES (3);
