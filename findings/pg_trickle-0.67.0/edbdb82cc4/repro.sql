-- BOOL_AND/BOOL_OR with a scalar subquery fails after INSERT: missing FROM-clause entry for table "r2"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b boolean);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM t1 AS r1 WHERE (SELECT bool_or(r2.b) AS c1 FROM t1 AS r2)');

INSERT INTO t1 VALUES (2, TRUE);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
