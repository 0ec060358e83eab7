-- A plain SELECT fails after ALTER and INSERT: relation "t1" does not exist (a source renamed)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1 WHERE c <= 2');

ALTER TABLE t1 RENAME TO part_moved;
INSERT INTO part_moved VALUES (3, 1, 0);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
