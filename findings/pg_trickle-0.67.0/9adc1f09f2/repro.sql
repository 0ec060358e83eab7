-- MIN gives NULL, not 0, after INSERT, with NOT EXISTS
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (1, 0);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT min(t1.b) AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t1.a = t2.a)');

INSERT INTO t2 VALUES (6);
INSERT INTO t1 VALUES (6, 3);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT min(t1.b) AS c1 FROM t1 WHERE NOT EXISTS(SELECT 1 FROM t2 WHERE t1.a = t2.a);
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
