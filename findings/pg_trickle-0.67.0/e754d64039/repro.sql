-- A join fails after INSERT: duplicate key value violates unique constraint "v1___pgt_row_id_a_b_c_idx" (a composite key; a control character)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b text, c text, PRIMARY KEY (b, c));
INSERT INTO t1 VALUES (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a, t2.b, t2.c FROM t1 JOIN t2 ON TRUE');

INSERT INTO t2 VALUES (('a' || chr(30) || 'a'), 'a'), ('a', ('a' || chr(30) || 'a'));
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
