-- A plain SELECT fails after DELETE: column dl2.a does not exist (a second view; the scheduler)
-- Run it as a superuser, in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
ALTER DATABASE :"DBNAME" SET pg_trickle.refresh_strategy = 'differential';
ALTER DATABASE :"DBNAME" SET pg_trickle.differential_max_change_ratio = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.max_buffer_rows = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.max_delta_estimate_rows = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.delta_work_mem_cap_mb = '0';
ALTER DATABASE :"DBNAME" SET pg_trickle.enabled = 'on';
ALTER DATABASE :"DBNAME" SET pg_trickle.scheduler_interval_ms = '100';
ALTER DATABASE :"DBNAME" SET pg_trickle.auto_backoff = 'off';
ALTER DATABASE :"DBNAME" SET pg_trickle.cdc_mode = 'trigger';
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

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2 CROSS JOIN v1 AS r1 FULL JOIN v1 AS r2 ON r1.a = r2.a');
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false), set_config('deltafuzz.time', CAST(now() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v1', 'v2') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v1', 'v2');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v1', 'v2') AND failure IS NOT NULL) THEN RAISE 'the scheduler has failed'; END IF; END $$;

DELETE FROM t2;
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false), set_config('deltafuzz.time', CAST(now() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v1', 'v2') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v1', 'v2');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v1', 'v2') AND failure IS NOT NULL) THEN RAISE 'the scheduler has failed'; END IF; END $$;
TABLE v1;

-- The same, for `deltafuzz replay`:
--| -- engine: pg_trickle
--| -- origin: grown
--| -- upkeep: scheduler
--| -- mode: DIFFERENTIAL
--| -- setup
--| CREATE TABLE t1 (a int);
--| CREATE TABLE t2 (b int);
--| INSERT INTO t2 VALUES (1);
--| -- view v1
--| SELECT a FROM t1;
--| -- view v2
--| SELECT t2.b FROM t2 CROSS JOIN v1 AS r1 FULL JOIN v1 AS r2 ON r1.a = r2.a;
--| -- step
--| DELETE FROM t2;
