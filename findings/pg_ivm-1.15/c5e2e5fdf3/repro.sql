-- A plain SELECT has wrong rows after UPDATE (unconstrained numeric)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a numeric);
INSERT INTO t1 VALUES (1.00);
SELECT pgivm.create_immv('v1', 'SELECT CAST(a AS text) AS c1 FROM t1');

UPDATE t1 SET a = 1.0;

CREATE TEMP TABLE expected_rows AS SELECT CAST(a AS text) AS c1 FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
