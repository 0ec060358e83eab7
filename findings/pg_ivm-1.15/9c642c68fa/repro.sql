-- LEFT JOIN with a self join fails on INSERT: column "w" does not exist (a quoted name)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int, "W" int);
INSERT INTO t1 VALUES (2, 1, 0);
SELECT pgivm.create_immv('v1', 'SELECT r1."W", r1.b, r2.a FROM t1 AS r1 LEFT JOIN t1 AS r2 ON r1.b = r2.a');

INSERT INTO t1 VALUES (1, 2, 0);
