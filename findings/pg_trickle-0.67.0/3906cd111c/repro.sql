-- GROUP BY with LEFT JOIN and a self join lacks a row after INSERT (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
INSERT INTO t1 VALUES (2, 1, -1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.b FROM t1 AS r1 JOIN t1 AS r2 ON r1.c = r2.a LEFT JOIN t1 AS r3 ON r2.b = r3.b GROUP BY r1.b');

INSERT INTO t1 VALUES (-1, 2, 1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.b FROM t1 AS r1 JOIN t1 AS r2 ON r1.c = r2.a LEFT JOIN t1 AS r3 ON r2.b = r3.b GROUP BY r1.b;
CREATE TEMP TABLE actual_rows AS SELECT b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
