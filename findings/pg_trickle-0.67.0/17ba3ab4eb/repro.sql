-- LATERAL fails on INSERT: missing FROM-clause entry for table "t1" (three tables; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT t3.c FROM t3, t1, LATERAL (SELECT t2.b FROM t2 WHERE t2.b = t1.a) AS r1');

INSERT INTO t1 VALUES (-1);
