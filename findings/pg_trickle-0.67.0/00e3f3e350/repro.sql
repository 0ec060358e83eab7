-- COUNT with UNION ALL and a scalar subquery fails after DELETE: subquery uses ungrouped column "r1.b" from outer query (a renamed column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT (SELECT count(*) AS c2 FROM t2 WHERE t2.b = r1.b) AS c1 FROM t1 AS r1 UNION ALL SELECT r2.c AS c1 FROM t1 AS r2');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
