-- A plain SELECT fails on ALTER: relation "pgtrickle_changes.changes_4149703" does not exist (partitions; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int) PARTITION BY range(a);
CREATE TABLE t2 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (4);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT a FROM t1');

ALTER TABLE t1 DETACH PARTITION t2;
