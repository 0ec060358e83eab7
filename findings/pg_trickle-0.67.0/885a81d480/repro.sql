-- COUNT with a CTE fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_c1_idx" (an aggregate below)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (4, 0), (5, 7);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT count(*) AS c1, t1.b FROM t1 GROUP BY t1.b) SELECT w1.c1 FROM w1');
TABLE v1;
