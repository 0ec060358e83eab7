-- COUNT gives 1, not 0, at creation, with FILTER with UNION ALL (a renamed column; a NULL)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
INSERT INTO t2 VALUES (NULL);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) FILTER(WHERE t2.b <> 1) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1');

CREATE TEMP TABLE expected_rows AS SELECT count(*) FILTER(WHERE t2.b <> 1) AS c1 FROM t2 UNION ALL SELECT t1.a AS c1 FROM t1;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
