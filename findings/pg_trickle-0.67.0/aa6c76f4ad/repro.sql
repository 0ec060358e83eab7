-- LATERAL fails after DELETE: column t1.a does not exist (an inequality correlation)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, b int, d int);
INSERT INTO t1 VALUES (1, -1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t1 JOIN LATERAL (SELECT t2.c FROM t2 WHERE t2.b = t1.b AND t2.d > t1.a) AS r1 ON TRUE');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
