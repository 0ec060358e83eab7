-- A join fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_b_c_a_idx" (an unqualified column; a composite key)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int, c int, PRIMARY KEY (b, c));
INSERT INTO t1 VALUES (3);
INSERT INTO t2 VALUES (4, 1), (5, 1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b, t2.c, t1.a FROM t2 CROSS JOIN t1');
TABLE v1;
