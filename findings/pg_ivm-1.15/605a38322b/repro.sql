-- LEFT JOIN with a function in FROM fails on UPDATE: unexpected rte kind (three tables; a column list)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgivm.create_immv('v1', 'SELECT t1.a, t2.c FROM t1 LEFT JOIN t2 ON t1.a = t2.c, LATERAL generate_series(1, 2) AS r1(c1)');

UPDATE t1 SET b = 1;
