-- UNION with a recursive CTE fails after DELETE: internal error: generate_query_sql_cascade: unsupported OpTree variant "r1" (the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (4, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH RECURSIVE w1 AS (SELECT t1.b, t1.a FROM t1 UNION SELECT r1.b, r1.a FROM w1 AS r1) SELECT r1.b, r1.a FROM w1 AS r1');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
