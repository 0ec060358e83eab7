-- FULL JOIN fails after DELETE: column dl2.a does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (4);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t2 FULL JOIN t1 ON t2.b = t1.a');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
