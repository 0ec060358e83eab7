-- UNION with a CTE fails after INSERT: column st.__pgt_count does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t2.a FROM t2 UNION SELECT t1.a FROM t1) SELECT w1.a FROM w1');

INSERT INTO t1 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
