-- A self join lacks a row after UPDATE (a row rewritten with the values that it had)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (1, 1, 1), (2, 2, 0);
SELECT pgivm.create_immv('v1', 'SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.c');

UPDATE t1 SET b = 1;

CREATE TEMP TABLE expected_rows AS SELECT r2.a FROM t1 AS r1 JOIN t1 AS r2 ON r1.b = r2.c;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (WITH expected__(c1) AS (TABLE expected_rows),
    actual__(c1) AS (TABLE actual_rows)
SELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides
    GROUP BY c1 HAVING sum(weight) <> 0) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
