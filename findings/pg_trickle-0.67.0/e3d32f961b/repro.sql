-- MIN/MAX with UNION ALL fails after INSERT: missing FROM-clause entry for table "t1" (a renamed column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int, e int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.c, min(t1.b) AS c1 FROM t1 GROUP BY t1.c UNION ALL SELECT t2.d AS c, t2.e AS c1 FROM t2');

INSERT INTO t1 VALUES (3, 2, 0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
