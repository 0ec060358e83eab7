-- A plain SELECT lacks a row after INSERT (the scheduler; WAL capture)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
-- The server needs wal_level = logical.
ALTER DATABASE :"DBNAME" SET pg_trickle.refresh_strategy = 'differential';
ALTER DATABASE :"DBNAME" SET pg_trickle.differential_max_change_ratio = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.max_buffer_rows = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.max_delta_estimate_rows = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.delta_work_mem_cap_mb = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.enabled = 'on';
ALTER DATABASE :"DBNAME" SET pg_trickle.scheduler_interval_ms = '100';
ALTER DATABASE :"DBNAME" SET pg_trickle.auto_backoff = 'off';
ALTER DATABASE :"DBNAME" SET pg_trickle.cdc_mode = 'auto';
\connect
CREATE EXTENSION IF NOT EXISTS pg_trickle;
SELECT pgtrickle._signal_launcher_rescan(), pg_reload_conf();
-- The views that the scheduler has yet to bring up to date.
CREATE VIEW backlog AS SELECT s.pgt_name AS name,
    CASE WHEN s.status IN ('ERROR', 'SUSPENDED') THEN coalesce(
        replace(substring(s.last_error_message FROM 'message: "(.*?)", hint'), chr(92), ''),
        s.last_error_message, s.status) END AS failure
FROM pgtrickle.pgt_stream_tables s
WHERE s.status <> 'ACTIVE' OR s.refresh_mode <> 'IMMEDIATE' AND (s.needs_reinit OR s.frontier IS NULL OR EXISTS (
    SELECT FROM pgtrickle.pgt_dependencies d
    LEFT JOIN pgtrickle.pgt_change_tracking t ON t.source_relid = d.source_relid
    LEFT JOIN pgtrickle.pgt_stream_tables up ON up.pgt_relid = d.source_relid
    LEFT JOIN pg_replication_slots slot ON slot.slot_name = d.slot_name,
    to_regclass('pgtrickle_changes.changes_' || coalesce('pgt_' || up.pgt_id, t.source_stable_name)) AS buffer
    WHERE d.pgt_id = s.pgt_id AND (d.cdc_mode = 'TRANSITIONING'
        OR slot.confirmed_flush_lsn < CAST(current_setting('deltafuzz.mark') AS pg_lsn)
        OR up.data_timestamp > s.last_refresh_at
        OR (s.topk_limit IS NULL OR s.last_refresh_at < CAST(current_setting('deltafuzz.time') AS timestamptz))
        AND xpath_exists('//lsn', query_to_xml('SELECT lsn FROM ' || buffer || format(' WHERE lsn > %L', coalesce(
            s.frontier -> 'sources' -> ('pgt_' || up.pgt_id) ->> 'lsn',
            s.frontier -> 'sources' -> CAST(d.source_relid AS text) ->> 'lsn', '0/0')), false, false, '')))));

CREATE TABLE t1 (a int PRIMARY KEY, b int);
ALTER TABLE t1 REPLICA IDENTITY FULL;
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1');
\! sleep 0.25
\! sleep 0.25
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false), set_config('deltafuzz.time', CAST(now() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v1') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v1');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v1') AND failure IS NOT NULL) THEN RAISE 'the scheduler has failed'; END IF; END $$;

INSERT INTO t1 VALUES (1, 1);
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false), set_config('deltafuzz.time', CAST(now() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v1') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v1');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v1') AND failure IS NOT NULL) THEN RAISE 'the scheduler has failed'; END IF; END $$;
\! sleep 1.5

CREATE TEMP TABLE expected_rows AS SELECT a FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (WITH expected__(c1) AS (TABLE expected_rows),
    actual__(c1) AS (TABLE actual_rows)
SELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides
    GROUP BY c1 HAVING sum(weight) <> 0) THEN RAISE 'v1 has wrong rows'; END IF; END $$;

-- The same, for `deltafuzz replay`:
--| -- engine: pg_trickle
--| -- origin: grown
--| -- upkeep: scheduler
--| -- capture: wal
--| -- mode: DIFFERENTIAL
--| -- setup
--| CREATE TABLE t1 (a int PRIMARY KEY, b int);
--| ALTER TABLE t1 REPLICA IDENTITY FULL;
--| -- view v1
--| SELECT a FROM t1;
--| -- step
--| INSERT INTO t1 VALUES (1, 1);
