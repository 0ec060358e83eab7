-- SUM gives nan, not -inf, after DELETE (NaN or infinity)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b float8);
INSERT INTO t1 VALUES (5, '-Infinity'), (6, '-Infinity');
SELECT pgivm.create_immv('v1', 'SELECT sum(b) AS c1 FROM t1');

DELETE FROM t1 WHERE a = 6;

CREATE TEMP TABLE expected_rows AS SELECT sum(b) AS c1 FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (WITH expected__(c1) AS (TABLE expected_rows),
    actual__(c1) AS (TABLE actual_rows)
SELECT sum(weight) AS surplus, c1 FROM (SELECT weight, max(c1) FILTER (WHERE near_c1 IS NOT TRUE) OVER (ORDER BY c1 NULLS FIRST) AS c1
    FROM (SELECT *, abs(CAST(c1 AS numeric) - CAST(lag(c1) OVER (ORDER BY c1 NULLS FIRST) AS numeric)) < 1e-11 * abs(CAST(c1 AS numeric)) AND abs(CAST(c1 AS numeric)) < 2 * abs(CAST(lag(c1) OVER (ORDER BY c1 NULLS FIRST) AS numeric)) AS near_c1
    FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides) AS flagged) AS snapped
    GROUP BY c1 HAVING sum(weight) <> 0) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
