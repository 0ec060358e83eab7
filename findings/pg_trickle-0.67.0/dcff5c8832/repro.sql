-- MIN/MAX with a CTE fails after INSERT: each EXCEPT query must have the same number of columns (an aggregate below)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT min(t1.a) AS c1 FROM t1) SELECT w1.c1 FROM w1');

INSERT INTO t1 VALUES (1, 1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
