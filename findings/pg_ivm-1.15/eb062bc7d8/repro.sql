-- A join with a derived table fails on DELETE: invalid perminfoindex 2 in RTE with relid 765017 (three tables)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgivm.create_immv('v1', 'SELECT t2.b FROM t2 CROSS JOIN (SELECT r1.a FROM t1 AS r1) AS r2 CROSS JOIN t1 AS r3');

DELETE FROM t1;
