-- A plain SELECT fails on UPDATE: unexpected virtual generated column reference (a generated column)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int, c int, d int GENERATED ALWAYS AS (b));
INSERT INTO t1 VALUES (5, 3, 1);
SELECT pgivm.create_immv('v1', 'SELECT a FROM t1');

UPDATE t1 SET c = c;
