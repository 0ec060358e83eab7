-- UNION ALL with INTERSECT fails after INSERT: column st.__pgt_count_l does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => '(SELECT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2) INTERSECT SELECT r3.a FROM t1 AS r3');

INSERT INTO t1 VALUES (3);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
