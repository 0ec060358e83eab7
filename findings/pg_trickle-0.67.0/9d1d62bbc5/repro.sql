-- A self join fails on UPDATE: ON CONFLICT DO UPDATE command cannot affect row a second time (IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int);
INSERT INTO t1 VALUES (6, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT r1.a, r2.a AS c1 FROM t1 AS r1 CROSS JOIN t1 AS r2');

UPDATE t1 SET b = 1;
