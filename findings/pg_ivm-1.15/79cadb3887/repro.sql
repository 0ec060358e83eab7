-- LEFT JOIN with a CTE crashes the server on DELETE
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
SELECT pgivm.create_immv('v1', 'WITH w1 AS (SELECT t1.a FROM t1) SELECT w1.a, t2.a AS c1 FROM w1 LEFT JOIN t2 ON w1.a = t2.a');

DELETE FROM t1;
