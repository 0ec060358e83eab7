-- LEFT JOIN with a self join lacks a row after DELETE (three tables; the key dropped or moved; a control character)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2), (2);
INSERT INTO t2 VALUES (1, 2), (2, 1);
SELECT pgivm.create_immv('v1', 'SELECT r1.c, r2.b FROM t1 JOIN (t2 AS r1 LEFT JOIN t2 AS r2 ON r1.c = r2.b) ON t1.a = r1.b');

DELETE FROM t2 WHERE b = 1;

CREATE TEMP TABLE expected_rows AS SELECT r1.c, r2.b FROM t1 JOIN (t2 AS r1 LEFT JOIN t2 AS r2 ON r1.c = r2.b) ON t1.a = r1.b;
CREATE TEMP TABLE actual_rows AS SELECT c, b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
