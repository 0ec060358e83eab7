-- A window function with a scalar subquery fails after INSERT: column st.__pgt_sq_1____pgt_scalar_1 does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a, count(*) OVER () AS c1 FROM t1 WHERE t1.b <> (SELECT 1 AS c2 FROM t2)');

INSERT INTO t2 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
