-- JOIN USING with a maintained view as source fails at creation: duplicate key value violates unique constraint "v2___pgt_row_id_a_idx" (three tables; the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (5, 1);
INSERT INTO t2 VALUES (5), (6);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a, b FROM t1');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT v1.a FROM t1 CROSS JOIN t2 JOIN v1 USING (b)');
TABLE v2;
