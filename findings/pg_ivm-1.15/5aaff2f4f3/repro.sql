-- LEFT JOIN has a row too many after INSERT (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (1);
SELECT pgivm.create_immv('v1', 'SELECT t3.c, t1.a FROM t3 LEFT JOIN t1 ON t3.c = t1.a, t2 WHERE t2.b = t2.b');

INSERT INTO t1 VALUES (1);

CREATE TEMP TABLE expected_rows AS SELECT t3.c, t1.a FROM t3 LEFT JOIN t1 ON t3.c = t1.a, t2 WHERE t2.b = t2.b;
CREATE TEMP TABLE actual_rows AS SELECT c, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
