-- LEFT JOIN with a self join and EXISTS crashes the server at creation
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int, b int, c int);
SELECT pgivm.create_immv('v1', 'SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t1 AS r2 LEFT JOIN t1 AS r3 ON r2.b = r3.b)');
TABLE v1;
