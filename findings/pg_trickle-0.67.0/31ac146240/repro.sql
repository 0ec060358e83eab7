-- LATERAL fails after INSERT: column reference "a" is ambiguous
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2, LATERAL (SELECT t1.a FROM t1) AS r1');

INSERT INTO t2 VALUES (3, 1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
