-- GROUP BY with a join and EXISTS lacks a row after DELETE and INSERT
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
INSERT INTO t2 VALUES (5), (7);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a FROM t3, t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t3.c = t2.b) GROUP BY t1.a');

DELETE FROM t2 WHERE b = 5;
INSERT INTO t3 VALUES (7);
INSERT INTO t1 VALUES (1);
INSERT INTO t3 VALUES (5);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t1.a FROM t3, t1 WHERE EXISTS(SELECT 1 FROM t2 WHERE t3.c = t2.b) GROUP BY t1.a;
CREATE TEMP TABLE actual_rows AS SELECT a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
