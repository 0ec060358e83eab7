-- engine: pg_ivm
-- origin: grown
-- setup
CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
-- view v1
WITH w1 AS (SELECT t1.a FROM (t2 LEFT JOIN t1 ON t2.c = t1.b)) SELECT w1.a FROM w1;
