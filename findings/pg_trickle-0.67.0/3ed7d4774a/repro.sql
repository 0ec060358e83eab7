-- CORR gives 1, not NULL, after DELETE, with a statistical aggregate with FILTER
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int, c boolean);
INSERT INTO t1 VALUES (3, 2, FALSE), (0, 0, TRUE), (-1, 2, TRUE);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT corr(a, b) FILTER(WHERE c) AS c1 FROM t1');

DELETE FROM t1 WHERE a = -1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT round(CAST(c1 AS numeric), 6) AS c1 FROM (SELECT corr(a, b) FILTER(WHERE c) AS c1 FROM t1) AS q;
CREATE TEMP TABLE actual_rows AS SELECT round(CAST(c1 AS numeric), 6) AS c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
