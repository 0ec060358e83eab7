-- A scalar subquery with a CTE fails at creation: relation "w1" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t2.b, t2.a FROM t2) SELECT w1.b FROM w1 WHERE w1.a < (SELECT 1 AS c1 FROM t1)');
TABLE v1;
