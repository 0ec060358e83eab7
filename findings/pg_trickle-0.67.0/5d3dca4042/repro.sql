-- A self join has a row too many after INSERT (a keyless table; a second view)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT 1 AS c1 FROM t1');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a AS c2, r2.a FROM t1 AS r1 CROSS JOIN t1 AS r2');

INSERT INTO t1 VALUES (1, 1);
SELECT pgtrickle.refresh_stream_table('v1');
SELECT pgtrickle.refresh_stream_table('v2');

CREATE TEMP TABLE expected_rows AS SELECT r1.a AS c2, r2.a FROM t1 AS r1 CROSS JOIN t1 AS r2;
CREATE TEMP TABLE actual_rows AS SELECT c2, a FROM v2;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v2 has wrong rows'; END IF; END $$;
