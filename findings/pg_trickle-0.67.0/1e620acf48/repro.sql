-- A self join with a CTE has a row too many after DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'WITH w1 AS (SELECT r3.a FROM t1 AS r3) SELECT r1.a, r2.a AS c1 FROM t1 AS r1 CROSS JOIN t1 AS r2, w1');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS WITH w1 AS (SELECT r3.a FROM t1 AS r3) SELECT r1.a, r2.a AS c1 FROM t1 AS r1 CROSS JOIN t1 AS r2, w1;
CREATE TEMP TABLE actual_rows AS SELECT a, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
