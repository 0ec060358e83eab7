-- DISTINCT with AVG and a derived table fails after INSERT: column st.__pgt_aux_sum_c1 does not exist (an aggregate below)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT DISTINCT c1 FROM (SELECT avg(a) AS c1 FROM t1) AS r1');

INSERT INTO t1 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
