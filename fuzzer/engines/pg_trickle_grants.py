"""The rights that a case's role needs in pg_trickle. The SQL asks the build, so a repro suits any release."""

# A build whose functions run as their caller needs that caller to write its catalogue and make objects in its schemas.
# Never TRIGGER: a trigger on the catalogue would run as whoever writes to it. Nor SET on `enabled`, which starts the
# scheduler, a superuser; nor on a port; nor on text other than a choice of words, as it may name a schema or a file.
GRANTS = """
DO $$ DECLARE command text;
    as_caller bool := NOT bool_and(prosecdef) FROM pg_proc WHERE proname ~ '^(create|alter|refresh|drop)_stream_table$';
BEGIN
    GRANT USAGE ON SCHEMA pgtrickle TO {role};
    GRANT SELECT ON pgtrickle.pgt_stream_tables, pgtrickle.pgt_dependencies, pgtrickle.pgt_refresh_history TO {role};
    IF as_caller THEN
        GRANT USAGE, CREATE ON SCHEMA pgtrickle, pgtrickle_changes TO {role};
        GRANT USAGE ON ALL SEQUENCES IN SCHEMA pgtrickle TO {role};
    END IF;
    FOR command IN SELECT format('GRANT SELECT, INSERT, UPDATE, DELETE ON pgtrickle.%I TO {role}', tablename)
        FROM pg_tables WHERE as_caller AND schemaname = 'pgtrickle' AND tablename ^@ 'pgt_'
    UNION ALL SELECT format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', oid::regprocedure)
        FROM pg_proc WHERE as_caller AND prosecdef AND pronamespace = 'pgtrickle'::regnamespace
    UNION ALL SELECT format('GRANT EXECUTE ON ROUTINE %s TO {role}', oid::regprocedure) FROM pg_proc
        WHERE proname ~ '^((create|alter|refresh|drop|resume|repair|reinitialize)_stream_table|write_and_refresh)$'
    UNION ALL SELECT format('GRANT SET ON PARAMETER %s TO {role}', name) FROM pg_settings
        WHERE context = 'superuser' AND name ~ '^(pg_trickle[.]|temp_file_limit)' AND name !~ '[.]enabled$|_port$'
          AND (vartype <> 'string' OR name ~ '_(mode|strategy|policy|format|partitioning|triggers|durability)$')
    LOOP EXECUTE command; END LOOP;
END $$"""
