-- GROUP BY fails after INSERT: column "CASE b WHEN 1 THEN a ELSE 1 END" does not exist (an expression as group key)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT CASE b WHEN 1 THEN a ELSE 1 END AS c1 FROM t1 GROUP BY CASE b WHEN 1 THEN a ELSE 1 END');

INSERT INTO t1 VALUES (1, 3);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
