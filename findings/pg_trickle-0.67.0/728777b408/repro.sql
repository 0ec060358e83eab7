-- COUNT with HAVING and a join and a scalar subquery fails at creation: syntax error at or near ")"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) AS c1 FROM t3 HAVING count(*) > (SELECT 1 AS c2 FROM t2 CROSS JOIN t1)');
TABLE v1;
