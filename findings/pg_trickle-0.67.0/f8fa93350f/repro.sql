-- COUNT with DISTINCT in an aggregate and a CTE fails after DELETE: missing FROM-clause entry for table "w1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (7);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t1.a FROM t1) SELECT count(DISTINCT w1.a) AS c1 FROM w1');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
