-- A scalar subquery with a derived table fails at creation: column r1.c1 does not exist (a column list)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1 WHERE t1.b = (SELECT r1.c1 FROM (SELECT t2.c FROM t2) AS r1(c1))');
TABLE v1;
