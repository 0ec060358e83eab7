-- GROUP BY with a derived table fails at creation: column "r1.a" must appear in the GROUP BY clause or be used in an aggregate function (an aggregate below)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM (SELECT a FROM t1 GROUP BY a) AS r1');
TABLE v1;
