-- A plain SELECT fails after DELETE: operator does not exist: integer < boolean
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (4, 0, FALSE);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT a FROM t1 WHERE (b IS DISTINCT FROM 0) < c');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
