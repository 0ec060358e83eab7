-- A plain SELECT fails on INSERT: relation "__pgt_newtable" does not exist (ivm_use_enr set; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

SET pg_trickle.ivm_use_enr = 'on';
CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT a FROM t1');

INSERT INTO t1 VALUES (3);
