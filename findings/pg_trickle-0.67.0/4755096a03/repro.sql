-- A plain SELECT fails after INSERT: argument of NOT must be type boolean, not type text (a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a boolean);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT NOT a AS c1 FROM t1');

INSERT INTO t1 VALUES (FALSE);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
