-- A join has a row too many after INSERT (a keyless table; a second view)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, a int);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.c, t2.a FROM t1 CROSS JOIN t2 WHERE t1.a = t1.a');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b FROM t1');

INSERT INTO t1 VALUES (1, -1);
INSERT INTO t2 VALUES (2, 1);
SELECT pgtrickle.refresh_stream_table('v1');
SELECT pgtrickle.refresh_stream_table('v2');

CREATE TEMP TABLE expected_rows AS SELECT t2.c, t2.a FROM t1 CROSS JOIN t2 WHERE t1.a = t1.a;
CREATE TEMP TABLE actual_rows AS SELECT c, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
