-- LEFT JOIN with a self join fails on UPDATE: wrong varnullingrels (b) (expected (b 5)) for Var 2/4 (three tables)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int, c int);
CREATE TABLE t2 (d int);
SELECT pgivm.create_immv('v1', 'SELECT r2.a, r1.b, r2.c, t2.d FROM t1 AS r1 LEFT JOIN (t1 AS r2 LEFT JOIN t2 ON r2.a = t2.d) ON r1.b = r2.c');

UPDATE t1 SET a = 9;
