-- COUNT with grouping sets and HAVING fails at creation: query parse error: HAVING clause requires GROUP BY or aggregate functions
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1 GROUP BY ROLLUP (a) HAVING count(*) > 10.00');
TABLE v1;
