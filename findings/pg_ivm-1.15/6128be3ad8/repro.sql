-- LEFT JOIN fails on INSERT: syntax error at or near "x" (a quoted name)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 ("sid x" int);
CREATE TABLE t2 ("sid x" int);
INSERT INTO t1 VALUES (4);
SELECT pgivm.create_immv('v1', 'SELECT t1."sid x", t2."sid x" AS c1 FROM t1 LEFT JOIN t2 ON t1."sid x" = t2."sid x"');

INSERT INTO t2 VALUES (4);
