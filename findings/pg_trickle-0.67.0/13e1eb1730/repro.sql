-- GROUP BY with grouping sets lacks a row at creation
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b FROM t1 GROUP BY ROLLUP (b)');

CREATE TEMP TABLE expected_rows AS SELECT b FROM t1 GROUP BY ROLLUP (b);
CREATE TEMP TABLE actual_rows AS SELECT b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
