-- A join with IN fails after DELETE: missing FROM-clause entry for table "join" (an unqualified column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int PRIMARY KEY, d int);
INSERT INTO t2 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2 WHERE b IN (SELECT d FROM t3 CROSS JOIN t1)');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
