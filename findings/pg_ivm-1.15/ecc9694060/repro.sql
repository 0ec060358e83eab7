-- SUM gives 'NaN', not 0.5, after DELETE (unconstrained numeric; NaN or infinity)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a numeric);
INSERT INTO t1 VALUES ('Infinity'), (0.50);
SELECT pgivm.create_immv('v1', 'SELECT sum(a) AS c1 FROM t1');

DELETE FROM t1 WHERE a = 'Infinity';

CREATE TEMP TABLE expected_rows AS SELECT sum(a) AS c1 FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
