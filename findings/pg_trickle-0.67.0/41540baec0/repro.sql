-- COUNT with GROUP BY and a scalar subquery and a CTE fails after DELETE: missing FROM-clause entry for table "w1" (an output that is no group key)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t1.a FROM t1) SELECT w1.a, (SELECT count(*) AS c2 FROM t2) AS c1 FROM w1 GROUP BY w1.a');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
