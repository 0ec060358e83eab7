-- LEFT JOIN with a CTE crashes the server at creation
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgivm.create_immv('v1', 'WITH w1 AS (SELECT t1.a FROM (t2 LEFT JOIN t1 ON t2.c = t1.b)) SELECT w1.a FROM w1');
TABLE v1;
