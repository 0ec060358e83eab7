-- UNION ALL with ALL fails at creation: query parse error: Empty NOT expression
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM t1 AS r1 WHERE NOT (r1.a = ALL (SELECT t2.b FROM t2)) UNION ALL SELECT r2.a FROM t1 AS r2');
TABLE v1;
