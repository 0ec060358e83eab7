-- A join fails after DELETE: column st.t1__a does not exist (SELECT *)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (5);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT * FROM t1 CROSS JOIN t2');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');
TABLE v1;
