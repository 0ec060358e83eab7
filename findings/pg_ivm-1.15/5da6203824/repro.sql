-- LEFT JOIN with a self join fails on UPDATE: wrong varnullingrels (b) (expected (b 5)) for Var 4/3 (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
SELECT pgivm.create_immv('v1', 'SELECT r1.c, r2.c AS c1 FROM t1 CROSS JOIN t2 AS r1 LEFT JOIN t2 AS r2 ON r1.c = r2.c');

UPDATE t2 SET b = 0;
