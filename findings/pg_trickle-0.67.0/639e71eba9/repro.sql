-- A join with a derived table fails after DELETE: missing FROM-clause entry for table "t1" (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
INSERT INTO t3 VALUES (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM (SELECT t1.a, t4.d, t3.c FROM t1, t4, t3) AS r1 CROSS JOIN t2');

DELETE FROM t3;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
