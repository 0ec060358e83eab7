-- COUNT with a scalar subquery and a CTE fails after UPDATE: relation "w1" does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t2 VALUES (4, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT t2.b FROM t2) SELECT count(*) AS c1, (SELECT count(*) AS c3 FROM w1) AS c2 FROM t1');

UPDATE t2 SET c = c;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
