-- GROUP BY with grouping sets and a derived table fails after DELETE: internal error: Cannot build intermediate aggregate delta: child FROM clause cannot be rec (a column selected twice)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT c1 FROM (SELECT a, a AS c1 FROM t1) AS r1 GROUP BY ROLLUP (c1)');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
