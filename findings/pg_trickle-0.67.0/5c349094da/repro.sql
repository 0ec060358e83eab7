-- DISTINCT with a derived table fails on DELETE: column "__pgt_count" specified more than once (DISTINCT below; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT DISTINCT a FROM (SELECT DISTINCT a FROM t1) AS r1');

DELETE FROM t1;
