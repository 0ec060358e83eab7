-- GROUP BY fails on DELETE: column st.__pgt_count does not exist (its mode switched; FULL mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a boolean);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'FULL',
    query => 'SELECT a FROM t1 GROUP BY a');

SELECT pgtrickle.alter_stream_table('v1', refresh_mode => 'IMMEDIATE');
DELETE FROM t1;
