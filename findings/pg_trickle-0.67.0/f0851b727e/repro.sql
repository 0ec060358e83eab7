-- UNION lacks a row after DELETE (more than one refresh; repaired on request)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (b int);
INSERT INTO t1 VALUES (1, 3), (0, 3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => '(SELECT r1.b FROM t1 AS r1 UNION SELECT r2.b FROM t1 AS r2) UNION SELECT t2.b FROM t2');

SELECT pgtrickle.repair_stream_table('v1');
SELECT pgtrickle.refresh_stream_table('v1');

DELETE FROM t1 WHERE a = 1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS (SELECT r1.b FROM t1 AS r1 UNION SELECT r2.b FROM t1 AS r2) UNION SELECT t2.b FROM t2;
CREATE TEMP TABLE actual_rows AS SELECT b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
