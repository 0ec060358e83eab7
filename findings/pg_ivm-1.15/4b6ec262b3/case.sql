-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT r1.b FROM t1, t2 AS r1 WHERE EXISTS(SELECT 1 FROM t2 AS r2);
-- step
DELETE FROM t2;
