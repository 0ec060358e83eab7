-- LEFT JOIN fails on DELETE: syntax error at or near "x" (a quoted name)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int, "n x" int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (1, 0);
INSERT INTO t2 VALUES (1);
SELECT pgivm.create_immv('v1', 'SELECT t2.c, t1."n x", t1.a FROM t1 LEFT JOIN t2 ON t2.c = t1.a');

DELETE FROM t2;
