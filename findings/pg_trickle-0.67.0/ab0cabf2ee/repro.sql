-- DISTINCT with UNION ALL fails after DELETE: column st.__pgt_count does not exist
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT DISTINCT r1.a FROM t1 AS r1 UNION ALL SELECT r2.a FROM t1 AS r2');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
