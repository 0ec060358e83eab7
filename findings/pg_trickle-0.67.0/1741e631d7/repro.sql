-- UNION ALL fails after INSERT: column "c1" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT 0 AS c1 FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2');

INSERT INTO t1 VALUES (0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
