-- A join with a scalar subquery fails at creation: invalid reference to FROM-clause entry for table "t1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT (SELECT 1 AS c2 FROM t2 AS r1 WHERE r1.b = t1.a) AS c1 FROM t1, t2 AS r2');
TABLE v1;
