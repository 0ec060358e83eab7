-- LEFT JOIN lacks a row after DELETE (three tables; the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (2), (6);
INSERT INTO t3 VALUES (2);
SELECT pgivm.create_immv('v1', 'SELECT t1.a, t3.c FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.c)');

DELETE FROM t1;

CREATE TEMP TABLE expected_rows AS SELECT t1.a, t3.c FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.c);
CREATE TEMP TABLE actual_rows AS SELECT a, c FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
