-- COUNT fails after INSERT: syntax error at or near "IS"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(((a = 1) IS DISTINCT FROM (c = b))) AS c1 FROM t1');

INSERT INTO t1 VALUES (7, 0, 2);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
