-- UNION ALL with VALUES fails at creation: column "c1" does not exist (a renamed column; a column list)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT c1 FROM (VALUES (1), (2), (2)) AS r1(c1) UNION ALL SELECT a AS c1 FROM t1');
TABLE v1;
