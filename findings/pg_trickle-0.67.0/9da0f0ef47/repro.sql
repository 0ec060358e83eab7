-- GROUP BY with NOT EXISTS has a row too many after DELETE (more than one refresh)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
INSERT INTO t1 VALUES (2, 2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a FROM t1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r2 WHERE NOT r1.b = r2.b) GROUP BY r1.a ORDER BY r1.a');

DELETE FROM t1;
INSERT INTO t1 VALUES (-1, 1);
SELECT pgtrickle.refresh_stream_table('v1');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.a FROM t1 AS r1 WHERE NOT EXISTS(SELECT 1 FROM t1 AS r2 WHERE NOT r1.b = r2.b) GROUP BY r1.a ORDER BY r1.a;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
