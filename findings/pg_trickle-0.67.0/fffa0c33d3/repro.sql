-- VAR_POP gives 0, not 4, after INSERT, with a statistical aggregate (more than one refresh)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
INSERT INTO t1 VALUES (-1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT var_pop(a) AS c1 FROM t1');

UPDATE t1 SET a = 3;
SELECT pgtrickle.refresh_stream_table('v1');

INSERT INTO t1 VALUES (-1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT round(CAST(c1 AS numeric), 6) AS c1 FROM (SELECT var_pop(a) AS c1 FROM t1) AS q;
CREATE TEMP TABLE actual_rows AS SELECT round(CAST(c1 AS numeric), 6) AS c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
