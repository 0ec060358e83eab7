-- A scalar subquery with a maintained view as source fails at creation: column "a" does not exist (an unqualified column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT c FROM t2');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1 WHERE a = (SELECT 1 AS c1 FROM v1 WHERE b = a)');
TABLE v2;
