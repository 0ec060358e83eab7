-- A plain SELECT fails after a refresh: new row for relation "pgt_stream_tables" violates check constraint "pgt_stream_tables_refr (its mode switched)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1');

SELECT pgtrickle.alter_stream_table('v1', refresh_mode => 'AUTO');
