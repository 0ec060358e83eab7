-- EXISTS has a row too many after INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, a int, c int);
INSERT INTO t2 VALUES (3, 2, 1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b, c FROM t2 WHERE EXISTS(SELECT 1 FROM t1 WHERE a = t2.a)');

INSERT INTO t1 VALUES (0);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.b, c FROM t2 WHERE EXISTS(SELECT 1 FROM t1 WHERE a = t2.a);
CREATE TEMP TABLE actual_rows AS SELECT b, c FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
