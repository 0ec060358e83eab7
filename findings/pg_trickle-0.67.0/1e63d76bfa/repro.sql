-- A self join with NOT EXISTS fails after DELETE: table name "join" specified more than once (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t3 VALUES (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1, t3 AS r1, t2 JOIN t3 AS r2 ON TRUE WHERE NOT EXISTS(SELECT 1 FROM t3 AS r3)');

DELETE FROM t3;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
