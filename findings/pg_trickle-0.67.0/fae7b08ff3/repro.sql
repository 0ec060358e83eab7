-- LATERAL with a CTE fails after INSERT: relation "w1" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t1.a, t1.b FROM t1) SELECT r1.a FROM t2, LATERAL (SELECT w1.a, w1.b FROM w1) AS r1');

INSERT INTO t2 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
