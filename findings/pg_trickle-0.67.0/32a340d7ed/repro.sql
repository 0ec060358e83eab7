-- GROUP BY with UNION ALL and a join fails after DELETE: column reference "a" is ambiguous (a renamed column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
CREATE TABLE t3 (b int);
INSERT INTO t2 VALUES (0);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1 CROSS JOIN t2 GROUP BY t1.a UNION ALL SELECT t3.b AS a FROM t3');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
