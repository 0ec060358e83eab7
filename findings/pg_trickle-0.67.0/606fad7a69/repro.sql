-- GROUP BY has a row too many after INSERT (a keyless table; IMMEDIATE mode)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a boolean);
INSERT INTO t1 VALUES (TRUE);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'IMMEDIATE',
    query => 'SELECT a FROM t1 GROUP BY a');

INSERT INTO t1 VALUES (TRUE);

CREATE TEMP TABLE expected_rows AS SELECT a FROM t1 GROUP BY a;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
