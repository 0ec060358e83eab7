-- engine: turso
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
-- view v1
SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.a;
-- step
BEGIN;
-- drop: v1
ROLLBACK;
INSERT INTO t1 VALUES (7);
