-- A scalar subquery fails after INSERT: missing FROM-clause entry for table "__pgt_sq_1" (an unqualified column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b FROM t2 WHERE b = (SELECT 1 AS c1 FROM t1 WHERE a = b)');

INSERT INTO t2 VALUES (0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
