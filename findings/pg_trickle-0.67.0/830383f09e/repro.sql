-- A plain SELECT fails at creation: syntax error at or near "IN"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b text);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1 WHERE (b LIKE ''a%'') IN (TRUE)');
TABLE v1;
