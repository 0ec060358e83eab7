-- COUNT with RIGHT JOIN and a maintained view as source has a row too many after its creation (an aggregate below; three tables; a NULL; more than one refresh; a second view; the scheduler)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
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
    CASE WHEN s.status IN ('ERROR', 'SUSPENDED') THEN coalesce(s.last_error_message, s.status) END AS failure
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
        OR xpath_exists('//lsn', query_to_xml('SELECT lsn FROM ' || buffer || format(' WHERE lsn > %L', coalesce(
            s.frontier -> 'sources' -> ('pgt_' || up.pgt_id) ->> 'lsn',
            s.frontier -> 'sources' -> CAST(d.source_relid AS text) ->> 'lsn', '0/0')), false, false, '')))));

CREATE TABLE stock (id int PRIMARY KEY, f int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY);
INSERT INTO stock VALUES (8, 1, TRUE);
SELECT pgtrickle.create_stream_table(name => 'v4', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.id FROM stock AS r1');
SELECT pgtrickle.create_stream_table(name => 'v5', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.ok, count(*) AS c1 FROM stock AS r1 GROUP BY r1.ok');
SELECT pgtrickle.create_stream_table(name => 'v6', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT 1 AS one FROM v5 AS r5');
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v4', 'v5', 'v6');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6')) THEN RAISE 'the scheduler has failed, or does not catch up'; END IF; END $$;

INSERT INTO stock VALUES (4, 2, NULL);
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v4', 'v5', 'v6');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6')) THEN RAISE 'the scheduler has failed, or does not catch up'; END IF; END $$;

SELECT pgtrickle.create_stream_table(name => 'v6_6', schedule => 'calculated', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.sid, r3.id FROM sites AS r1 JOIN v4 AS r3 ON TRUE RIGHT JOIN v5 AS r5 ON TRUE');
SELECT set_config('deltafuzz.mark', CAST(pg_current_wal_flush_lsn() AS text), false) \g /dev/null
\o /dev/null
SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6', 'v6_6') AND failure IS NULL \watch interval=0.05 count=200 min_rows=1
\o
SELECT * FROM backlog WHERE name IN ('v4', 'v5', 'v6', 'v6_6');
DO $$ BEGIN IF EXISTS (SELECT FROM backlog WHERE name IN ('v4', 'v5', 'v6', 'v6_6')) THEN RAISE 'the scheduler has failed, or does not catch up'; END IF; END $$;
\! sleep 1.5

CREATE TEMP TABLE expected_rows AS WITH v4 AS (SELECT r1.id FROM stock AS r1), v5 AS (SELECT r1.ok, count(*) AS c1 FROM stock AS r1 GROUP BY r1.ok) SELECT * FROM (SELECT r1.sid, r3.id FROM sites AS r1 JOIN v4 AS r3 ON TRUE RIGHT JOIN v5 AS r5 ON TRUE) AS q;
CREATE TEMP TABLE actual_rows AS SELECT sid, id FROM v6_6;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v6_6 has wrong rows'; END IF; END $$;
