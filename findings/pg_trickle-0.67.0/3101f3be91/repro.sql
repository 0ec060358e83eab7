-- GROUP BY with EXISTS fails after INSERT: column reference "a" is ambiguous (two group keys)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int PRIMARY KEY);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY t1.a, t1.a');

INSERT INTO t2 VALUES (2);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
