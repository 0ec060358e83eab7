-- LATERAL lacks a row after INSERT (IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (4);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT t2.b, r1.a FROM t2 JOIN LATERAL (SELECT t1.a FROM t1) AS r1 ON TRUE');

INSERT INTO t1 VALUES (8);

CREATE TEMP TABLE expected_rows AS SELECT t2.b, r1.a FROM t2 JOIN LATERAL (SELECT t1.a FROM t1) AS r1 ON TRUE;
CREATE TEMP TABLE actual_rows AS SELECT b, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
