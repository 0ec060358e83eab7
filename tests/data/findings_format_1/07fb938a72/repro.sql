-- LATERAL with EXISTS fails on DELETE: syntax error at or near "("
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7), (8);
SELECT pgivm.create_immv('v1', 'SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM LATERAL (SELECT r2.a FROM t1 AS r2) AS r3)');

DELETE FROM t1 WHERE a = 7;
