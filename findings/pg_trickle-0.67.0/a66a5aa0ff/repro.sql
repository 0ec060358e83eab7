-- FULL JOIN with EXISTS fails after INSERT: column dl2.c does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int PRIMARY KEY);
CREATE TABLE t3 (b int, c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t3.b FROM t1 FULL JOIN t3 ON t1.a = t3.c WHERE EXISTS(SELECT 1 FROM t2)');

INSERT INTO t2 VALUES (9);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
