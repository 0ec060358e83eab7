-- FULL JOIN fails on DELETE: column "k" of relation "v1" does not exist (a quoted name)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 ("K" int);
CREATE TABLE t2 ("K" int);
INSERT INTO t2 VALUES (2);
SELECT pgivm.create_immv('v1', 'SELECT t1."K", t2."K" AS c1 FROM t1 FULL JOIN t2 ON t1."K" = t2."K"');

DELETE FROM t2;
