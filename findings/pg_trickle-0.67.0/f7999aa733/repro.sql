-- GROUP BY with IN fails after INSERT: column r_old.t2__c does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1 WHERE t1.b IN (SELECT t2.c FROM t2 GROUP BY t2.c)');

INSERT INTO t2 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
