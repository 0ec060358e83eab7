-- A plain SELECT fails after INSERT: invalid argument: stream table public.v1 is not suspended or in error state (current statu (suspended and resumed; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT a FROM t1');

SELECT pgtrickle.alter_stream_table('v1', status => 'SUSPENDED');
INSERT INTO t1 VALUES (1);
SELECT pgtrickle.resume_stream_table('v1');
