-- NOT EXISTS with a CTE fails at creation: relation "w1" does not exist (OR)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT r2.a, r2.b FROM t1 AS r2) SELECT w1.a FROM w1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r1) OR w1.b > 1');
TABLE v1;
