-- MIN/MAX with grouping sets fails after DELETE: missing FROM-clause entry for table "r1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, 1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT min(r1.c) AS c1 FROM t1 AS r1 GROUP BY CUBE (r1.b)');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
