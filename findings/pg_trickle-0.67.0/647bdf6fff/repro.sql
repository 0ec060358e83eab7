-- A self join has a row too many after DELETE (three tables; a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int, b int);
CREATE TABLE t2 (c int);
CREATE TABLE t3 (d int);
INSERT INTO t1 VALUES (9, 1);
INSERT INTO t2 VALUES (1);
INSERT INTO t3 VALUES (9);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t3.d, t1.a FROM t3, t2 AS r1, t1 CROSS JOIN t2 AS r2 WHERE t1.b = 1');

DELETE FROM t2;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t3.d, t1.a FROM t3, t2 AS r1, t1 CROSS JOIN t2 AS r2 WHERE t1.b = 1;
CREATE TEMP TABLE actual_rows AS SELECT d, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
