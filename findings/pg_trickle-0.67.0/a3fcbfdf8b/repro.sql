-- GROUP BY with a join and IN fails after DELETE: missing FROM-clause entry for table "t3"
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
CREATE TABLE t3 (d int);
INSERT INTO t2 VALUES (2, 3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b FROM t2 WHERE t2.c IN (SELECT t3.d FROM t3 JOIN t1 ON TRUE GROUP BY t3.d)');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
