-- A window function fails after INSERT: missing FROM-clause entry for table "r1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a, bool_and(r1.b IS NULL) OVER () AS c1 FROM t1 AS r1');

INSERT INTO t1 VALUES (7, -1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
