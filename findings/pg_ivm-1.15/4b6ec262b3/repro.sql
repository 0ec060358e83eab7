-- A join with EXISTS fails on DELETE: permission info at index 1 (with relid=559238) does not match provided RTE (with relid=559
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgivm.create_immv('v1', 'SELECT r1.b FROM t1, t2 AS r1 WHERE EXISTS(SELECT 1 FROM t2 AS r2)');

DELETE FROM t2;
