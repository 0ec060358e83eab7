-- UNION with a derived table fails at creation: duplicate key value violates unique constraint "v1___pgt_row_id_c_c1_idx"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (1, 2, -1), (4, 1, -1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r3.c, 1 AS c1 FROM (SELECT r1.b, r1.c FROM t1 AS r1 UNION SELECT r2.b, r2.c FROM t1 AS r2) AS r3');
TABLE v1;
