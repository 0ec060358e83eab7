-- LIMIT fails on INSERT: there is no unique or exclusion constraint matching the ON CONFLICT specification (a keyless table; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT a FROM t1 ORDER BY b LIMIT 2');

INSERT INTO t1 VALUES (2, 0);
