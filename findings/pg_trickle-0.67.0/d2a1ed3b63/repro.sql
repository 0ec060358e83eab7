-- A plain SELECT fails after a refresh: column "b" is of type boolean but expression is of type integer (its query altered)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b boolean);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b FROM t1');

SELECT pgtrickle.alter_stream_table('v1',
    query => 'SELECT a, b FROM t1');
