-- INTERSECT fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_b_idx" (a NULL)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (3, NULL);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b FROM t1 AS r1 INTERSECT SELECT r2.b FROM t1 AS r2');
TABLE v1;
