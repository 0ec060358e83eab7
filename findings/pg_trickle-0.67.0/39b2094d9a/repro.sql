-- STRING_AGG with a scalar subquery has a row too many after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b text, c int, d text);
INSERT INTO t1 VALUES (3, 'a', 1, 'ab');
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a, c FROM t1 AS r1 WHERE b < (SELECT string_agg(d, '','' ORDER BY d) AS c1 FROM t1 AS r2)');

INSERT INTO t1 VALUES (2, 'a', 0, 'B');
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.a, c FROM t1 AS r1 WHERE b < (SELECT string_agg(d, ',' ORDER BY d) AS c1 FROM t1 AS r2);
CREATE TEMP TABLE actual_rows AS SELECT a, c FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
