-- LEFT JOIN lacks a row after DELETE (three tables; a keyless table)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (2);
INSERT INTO t3 VALUES (3), (3);
SELECT pgivm.create_immv('v1', 'SELECT t1.a, t2.b FROM t2 LEFT JOIN t1 ON t1.a = t2.b CROSS JOIN t3');

DELETE FROM t1;

CREATE TEMP TABLE expected_rows AS SELECT t1.a, t2.b FROM t2 LEFT JOIN t1 ON t1.a = t2.b CROSS JOIN t3;
CREATE TEMP TABLE actual_rows AS SELECT a, b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (WITH expected__(c1, c2) AS (TABLE expected_rows),
    actual__(c1, c2) AS (TABLE actual_rows)
SELECT sum(weight) AS surplus, c1, c2 FROM (SELECT 1 AS weight, c1, c2 FROM expected__ UNION ALL SELECT -1, c1, c2 FROM actual__) AS sides
    GROUP BY c1, c2 HAVING sum(weight) <> 0) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
