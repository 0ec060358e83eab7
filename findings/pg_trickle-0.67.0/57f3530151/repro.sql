-- UNION ALL with LATERAL fails at creation: invalid reference to FROM-clause entry for table "t1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int);
CREATE TABLE t3 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b FROM t1 CROSS JOIN LATERAL (SELECT t2.b FROM t2 WHERE t2.a = t1.a) AS r1 UNION ALL SELECT 0 AS b FROM t3');
TABLE v1;
