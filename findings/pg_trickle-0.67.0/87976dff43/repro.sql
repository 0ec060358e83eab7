-- DISTINCT ON with a CTE fails at creation: relation "w1" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t1.a FROM t1) SELECT DISTINCT ON (w1.a) w1.a FROM w1');
TABLE v1;
