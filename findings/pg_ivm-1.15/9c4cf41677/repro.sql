-- LEFT JOIN with a self join lacks a row after DELETE (three tables; a keyless table)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int, b text);
CREATE TABLE t2 (c int, d int, e int, a int);
INSERT INTO t1 VALUES (-1, 'a'), (-1, 'ab');
INSERT INTO t2 VALUES (1, 3, 4, -1), (2, 4, 1, 3);
SELECT pgivm.create_immv('v1', 'SELECT r2.d, r1.e FROM t2 AS r1 LEFT JOIN t2 AS r2 ON r2.d = r1.e JOIN t1 ON r1.a = t1.a');

DELETE FROM t2 WHERE d = 4;

CREATE TEMP TABLE expected_rows AS SELECT r2.d, r1.e FROM t2 AS r1 LEFT JOIN t2 AS r2 ON r2.d = r1.e JOIN t1 ON r1.a = t1.a;
CREATE TEMP TABLE actual_rows AS SELECT d, e FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
