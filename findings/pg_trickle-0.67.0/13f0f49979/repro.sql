-- A join with a function in FROM has a row too many after INSERT (a column list)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a, t1.b FROM t1 JOIN generate_series(1, 2) AS r1(c1) ON t1.c = r1.c1');

INSERT INTO t1 VALUES (2, 0, -1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t1.a, t1.b FROM t1 JOIN generate_series(1, 2) AS r1(c1) ON t1.c = r1.c1;
CREATE TEMP TABLE actual_rows AS SELECT a, b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
