-- An ordered-set aggregate with an expression around an aggregate fails after INSERT: function percentile_cont(numeric) does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT (percentile_cont(0.5) WITHIN GROUP (ORDER BY a)) = 1 AS c1 FROM t1');

INSERT INTO t1 VALUES (0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
