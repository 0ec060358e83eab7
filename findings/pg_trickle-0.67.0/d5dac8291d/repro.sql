-- A plain SELECT lets a forbidden write through on TRUNCATE (more than one refresh)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1');

BEGIN;
SELECT pgtrickle.refresh_stream_table('v1');

\set ON_ERROR_STOP off
TRUNCATE v1;
\set ON_ERROR_STOP on
\if :ERROR
\else
DO $$ BEGIN IF true THEN RAISE 'the statement was not refused'; END IF; END $$;
\endif
