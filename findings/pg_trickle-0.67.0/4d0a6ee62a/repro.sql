-- A scalar subquery fails after INSERT: more than one row returned by a subquery used as an expression (a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c int);
INSERT INTO t1 VALUES (5, 4, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM t1 AS r1 WHERE r1.b >= (SELECT 1 AS c1 FROM t1 AS r2 WHERE r2.c = r1.c)');

INSERT INTO t1 VALUES (2, 1, 1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
