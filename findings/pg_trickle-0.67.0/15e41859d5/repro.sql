-- A plain SELECT fails on its creation and UPDATE: stream table not found: Stream table with pgt_id=1 not found (a second connection; a refresh while a transaction is open; REPEATABLE READ or above; IMMEDIATE mode)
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

-- run(n, statement) sends a statement to connection n, through dblink. While a connection waits for a lock, its later
-- statements queue and the others go on. Serialization failures and deadlocks are allowed; other errors end the script.
CREATE EXTENSION IF NOT EXISTS dblink;
CREATE SCHEMA script;
CREATE TABLE script.queue (place serial, connection text, statement text, may_fail bool, sent bool DEFAULT false);
CREATE TABLE script.backends (connection text, pid int);
DO $$ BEGIN
    EXECUTE format('CREATE SERVER here FOREIGN DATA WRAPPER dblink_fdw OPTIONS (dbname %L, host %L, port %L %s)',
        current_database(), coalesce(host(inet_server_addr()), split_part(current_setting('unix_socket_directories'), ',', 1)),
        current_setting('port'),
        CASE WHEN CAST(current_setting('server_version_num') AS int) >= 180000 THEN ', use_scram_passthrough ' || quote_literal('true') END);
    EXECUTE format('CREATE USER MAPPING FOR CURRENT_USER SERVER here OPTIONS (user %L)', current_user);
END $$;
CREATE PROCEDURE script.collect(job script.queue) LANGUAGE plpgsql AS $script$
DECLARE
    state text;
BEGIN
    DELETE FROM script.queue WHERE place = job.place;
    BEGIN
        PERFORM FROM dblink_get_result(job.connection) AS r(result text);
    EXCEPTION WHEN OTHERS OR query_canceled THEN
        state := SQLSTATE;
        IF NOT (job.may_fail OR state IN ('40001', '40P01', '55P03', '25P02', '3B001') OR SQLERRM LIKE 'remote query result%'
            OR state LIKE '23%' AND SQLERRM ~ current_setting('script.tables')) THEN RAISE; END IF;
        RAISE NOTICE 'connection %: %', job.connection, SQLERRM;
    END;
    PERFORM FROM dblink_get_result(job.connection, false) AS r(result text);
END $script$;
CREATE PROCEDURE script.stop(n int, kill bool) LANGUAGE plpgsql AS $script$
DECLARE
    job script.queue; backend int := (SELECT pid FROM script.backends WHERE connection = 'c' || n);
BEGIN
    IF kill AND backend IS NOT NULL THEN
        PERFORM pg_terminate_backend(backend, 5000), dblink_disconnect('c' || n);
        DELETE FROM script.queue WHERE connection = 'c' || n;
        DELETE FROM script.backends WHERE pid = backend;
    END IF;
    FOR job IN UPDATE script.queue SET may_fail = true WHERE connection = 'c' || n AND sent RETURNING * LOOP
        PERFORM pg_cancel_backend(backend);
        CALL script.collect(job);
    END LOOP;
END $script$;
CREATE PROCEDURE run(n int, statement text, may_fail bool DEFAULT false) LANGUAGE plpgsql AS $script$
DECLARE
    job script.queue; stuck int;
BEGIN
    INSERT INTO script.queue (connection, statement, may_fail) SELECT 'c' || n, statement, may_fail WHERE statement <> '';
    LOOP
        SELECT * INTO job FROM script.queue WHERE sent AND dblink_is_busy(connection) = 0 ORDER BY place LIMIT 1;
        IF FOUND THEN CALL script.collect(job); CONTINUE; END IF;
        IF EXISTS (SELECT FROM script.queue JOIN script.backends USING (connection)
            WHERE sent AND NOT pg_blocking_pids(pid) || pg_safe_snapshot_blocking_pids(pid) && ARRAY(SELECT pid FROM script.backends))
        THEN PERFORM pg_sleep(0.005); CONTINUE; END IF;
        WITH RECURSIVE waits(waiter, holder) AS (SELECT pid, unnest(pg_blocking_pids(pid)) FROM script.backends
            UNION SELECT waiter, unnest(pg_blocking_pids(holder)) FROM waits)
        SELECT max(CAST(substr(connection, 2) AS int)) INTO stuck FROM waits JOIN script.backends ON pid = waiter AND pid = holder;
        IF stuck IS NOT NULL THEN CALL script.stop(stuck, false); CONTINUE; END IF;
        SELECT * INTO job FROM script.queue
        WHERE connection NOT IN (SELECT connection FROM script.queue WHERE sent) ORDER BY place LIMIT 1;
        EXIT WHEN NOT FOUND;
        IF job.connection NOT IN (SELECT connection FROM script.backends) THEN
            PERFORM dblink_connect(job.connection, 'here'), dblink_exec(job.connection, current_setting('script.settings'));
            INSERT INTO script.backends SELECT job.connection, pid FROM dblink(job.connection, 'SELECT pg_backend_pid()') AS r(pid int);
        END IF;
        PERFORM dblink_send_query(job.connection, job.statement);
        UPDATE script.queue SET sent = true WHERE place = job.place;
    END LOOP;
END $script$;
SET script.tables = '"(t1)';
SET script.settings = 'RESET ALL; SET SESSION AUTHORIZATION deltafuzz_case';
SET SESSION AUTHORIZATION deltafuzz_case;

CREATE TABLE t1 (a int, b int);
RESET SESSION AUTHORIZATION;

CALL run(2, 'BEGIN ISOLATION LEVEL REPEATABLE READ');
CALL run(1, 'BEGIN');
CALL run(1, 'SELECT pgtrickle.create_stream_table(name => ''v1'', schedule => ''24h'', refresh_mode => ''IMMEDIATE'',
    query => ''SELECT a FROM t1'')');
CALL run(2, 'UPDATE t1 SET b = 1');
CALL run(1, 'COMMIT');
SET SESSION AUTHORIZATION deltafuzz_case;
TABLE v1;

-- The same, for `deltafuzz replay`:
--| -- engine: pg_trickle
--| -- origin: grown
--| -- mode: IMMEDIATE
--| -- setup
--| CREATE TABLE t1 (a int, b int);
--| -- step
--| -- connection: 2
--| BEGIN ISOLATION LEVEL REPEATABLE READ;
--| -- connection: 1
--| BEGIN;
--| -- create: v1
--| SELECT a FROM t1;
--| -- connection: 2
--| UPDATE t1 SET b = 1;
--| -- connection: 1
--| COMMIT;
