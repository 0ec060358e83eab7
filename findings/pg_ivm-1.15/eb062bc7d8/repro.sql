-- A join with EXISTS fails on INSERT: invalid perminfoindex 2 in RTE with relid 1175579
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgivm.create_immv('v1', 'SELECT r1.a FROM t1 AS r1 WHERE EXISTS(SELECT 1 FROM t2, t1 AS r2)');

INSERT INTO t1 VALUES (3);
