-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
-- view v1
SELECT t2.b FROM t2 CROSS JOIN (SELECT r1.a FROM t1 AS r1) AS r2 CROSS JOIN t1 AS r3;
-- step
DELETE FROM t1;
