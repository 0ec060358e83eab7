-- MIN/MAX with a self join fails on DELETE: SPI_execute_plan returned zero or more than one rows
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3), (0);
SELECT pgivm.create_immv('v1', 'SELECT r2.a, min(r2.a) AS c1 FROM t1 AS r1, t1 AS r2 GROUP BY r2.a');

DELETE FROM t1 WHERE a = 0;
