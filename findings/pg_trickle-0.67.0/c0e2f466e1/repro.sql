-- LATERAL lacks a row after DELETE (the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b text);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 'ab'), (4, 'ab');
INSERT INTO t2 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.b FROM t1, LATERAL (SELECT t2.c FROM t2) AS r1');

DELETE FROM t1 WHERE a = 4;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t1.b FROM t1, LATERAL (SELECT t2.c FROM t2) AS r1;
CREATE TEMP TABLE actual_rows AS SELECT b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
