-- A plain SELECT fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_b_a_idx" (the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int PRIMARY KEY);
INSERT INTO t1 VALUES (7, 2), (7, 1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b, a FROM t1');
TABLE v1;
