-- COUNT with an expression around an aggregate and a join and a CTE fails after INSERT: missing FROM-clause entry for table "w1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t1.a FROM t1) SELECT 2 * count(w1.a) AS c1 FROM t2, w1');

INSERT INTO t2 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
