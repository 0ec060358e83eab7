-- A join has a row too many after DELETE and INSERT (a keyless table)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;
DO $$ BEGIN IF to_regrole('deltafuzz_case') IS NULL THEN CREATE ROLE deltafuzz_case; END IF;
    EXECUTE format('GRANT ALL ON DATABASE %I TO deltafuzz_case', current_database()); END $$;
GRANT ALL ON SCHEMA public TO deltafuzz_case;
DO $$ DECLARE command text;
    as_caller bool := NOT bool_and(prosecdef) FROM pg_proc WHERE proname ~ '^(create|alter|refresh|drop)_stream_table$';
BEGIN
    GRANT USAGE ON SCHEMA pgtrickle TO deltafuzz_case;
    GRANT SELECT ON pgtrickle.pgt_stream_tables, pgtrickle.pgt_dependencies, pgtrickle.pgt_refresh_history TO deltafuzz_case;
    IF as_caller THEN
        GRANT USAGE, CREATE ON SCHEMA pgtrickle, pgtrickle_changes TO deltafuzz_case;
        GRANT USAGE ON ALL SEQUENCES IN SCHEMA pgtrickle TO deltafuzz_case;
    END IF;
    FOR command IN SELECT format('GRANT SELECT, INSERT, UPDATE, DELETE ON pgtrickle.%I TO deltafuzz_case', tablename)
        FROM pg_tables WHERE as_caller AND schemaname = 'pgtrickle' AND tablename ^@ 'pgt_'
    UNION ALL SELECT format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', oid::regprocedure)
        FROM pg_proc WHERE as_caller AND prosecdef AND pronamespace = 'pgtrickle'::regnamespace
    UNION ALL SELECT format('GRANT EXECUTE ON ROUTINE %s TO deltafuzz_case', oid::regprocedure) FROM pg_proc
        WHERE proname ~ '^((create|alter|refresh|drop|resume|repair|reinitialize)_stream_table|write_and_refresh)$'
    UNION ALL SELECT format('GRANT SET ON PARAMETER %s TO deltafuzz_case', name) FROM pg_settings
        WHERE context = 'superuser' AND name ~ '^(pg_trickle[.]|temp_file_limit)' AND name !~ '[.]enabled$|_port$'
          AND (vartype <> 'string' OR name ~ '_(mode|strategy|policy|format|partitioning|triggers|durability)$')
    LOOP EXECUTE command; END LOOP;
END $$;
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (6, 6);
INSERT INTO t2 VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.c, t1.b FROM t1 CROSS JOIN t2');

DELETE FROM t2;
INSERT INTO t1 VALUES (1, 6);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.c, t1.b FROM t1 CROSS JOIN t2;
CREATE TEMP TABLE actual_rows AS SELECT c, b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (WITH expected__(c1, c2) AS (TABLE expected_rows),
    actual__(c1, c2) AS (TABLE actual_rows)
SELECT sum(weight) AS surplus, c1, c2 FROM (SELECT 1 AS weight, c1, c2 FROM expected__ UNION ALL SELECT -1, c1, c2 FROM actual__) AS sides
    GROUP BY c1, c2 HAVING sum(weight) <> 0) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
