-- EXISTS with a derived table fails after INSERT: column "c" does not exist (an unqualified column; an inequality correlation)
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

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2 WHERE EXISTS(SELECT 1 FROM (SELECT t1.a, c FROM t1) AS r1)');

INSERT INTO t1 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
