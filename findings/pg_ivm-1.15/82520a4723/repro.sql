-- LEFT JOIN crashes the server on ALTER and UPDATE (a source's columns altered)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
SELECT pgivm.create_immv('v1', 'SELECT t1.a, t2.c FROM t1 LEFT JOIN t2 ON t1.a = t2.c');

ALTER TABLE t2 ADD COLUMN spare int DEFAULT 1;
UPDATE t2 SET c = 1;
