-- GROUP BY with grouping sets and EXISTS fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_b_idx"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b text);
CREATE TABLE t2 (c int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 'ab'), (8, 'ab');
INSERT INTO t2 VALUES (7);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.b FROM t1 WHERE EXISTS(SELECT 1 FROM t2) GROUP BY GROUPING SETS (t1.b, ())');
TABLE v1;
