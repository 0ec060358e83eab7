-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
-- view v1
WITH w1 AS (SELECT t1.a FROM t1) SELECT w1.a, t2.a AS c1 FROM w1 LEFT JOIN t2 ON w1.a = t2.a;
-- step
DELETE FROM t1;
