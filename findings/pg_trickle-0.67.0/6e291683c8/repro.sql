-- LEFT JOIN has a row too many after INSERT (a keyless table; a second view)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int, d int, e int);
INSERT INTO t1 VALUES (1, 0);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t1.a, t2.d FROM t1 LEFT JOIN t2 ON t2.c = t1.b');
SELECT pgtrickle.create_stream_table(name => 'v2', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT 1 AS c1 FROM t2');

INSERT INTO t2 VALUES (0, -1, 2);
SELECT pgtrickle.refresh_stream_table('v1');
SELECT pgtrickle.refresh_stream_table('v2');

CREATE TEMP TABLE expected_rows AS SELECT t1.a, t2.d FROM t1 LEFT JOIN t2 ON t2.c = t1.b;
CREATE TEMP TABLE actual_rows AS SELECT a, d FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
