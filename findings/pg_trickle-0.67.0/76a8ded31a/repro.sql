-- COUNT with HAVING and a scalar subquery fails after INSERT: column "b" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) AS c1 FROM t2 HAVING count(b) >= (SELECT 1 AS c2 FROM t1)');

INSERT INTO t1 VALUES (8);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
