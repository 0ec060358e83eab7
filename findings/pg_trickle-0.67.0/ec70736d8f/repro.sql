-- UNION ALL with a recursive CTE fails after INSERT: missing FROM-clause entry for table "r1"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH RECURSIVE w1 AS (SELECT t1.a, 1 AS c1 FROM t1 UNION ALL SELECT r1.a, r1.c1 + 1 AS c1 FROM w1 AS r1 WHERE r1.c1 < 3) SELECT r1.a FROM w1 AS r1 WHERE r1.c1 < 3');

INSERT INTO t1 VALUES (4);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
