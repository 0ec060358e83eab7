-- UNION ALL with ANY lacks a row at creation
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
INSERT INTO t1 VALUES (5, 2);
INSERT INTO t2 VALUES (0);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM t1 AS r1 WHERE r1.b >= ANY (SELECT t2.c FROM t2) UNION ALL SELECT r2.a FROM t1 AS r2');

CREATE TEMP TABLE expected_rows AS SELECT r1.a FROM t1 AS r1 WHERE r1.b >= ANY (SELECT t2.c FROM t2) UNION ALL SELECT r2.a FROM t1 AS r2;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
