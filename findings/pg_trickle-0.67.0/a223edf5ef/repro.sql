-- A plain SELECT fails after INSERT: duplicate key value violates unique constraint "v1___pgt_row_id_a_idx" (a deferrable key; FULL mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY DEFERRABLE INITIALLY DEFERRED);
INSERT INTO t1 VALUES (6);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'FULL',
    query => 'SELECT r1.a FROM t1 AS r1');

BEGIN;
INSERT INTO t1 VALUES (6);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
