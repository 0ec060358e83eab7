-- NATURAL JOIN fails after DELETE: missing FROM-clause entry for table "join" (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (b int);
INSERT INTO t3 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2 NATURAL JOIN (t3 CROSS JOIN t1)');

DELETE FROM t3;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
