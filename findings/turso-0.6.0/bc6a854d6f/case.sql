-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (c int);
-- view v1
SELECT t1.a FROM t3 JOIN t1 ON t3.c = t1.b;
-- step
BEGIN;
UPDATE t2 SET a = 0;
ROLLBACK;
INSERT INTO t3 VALUES (1);
