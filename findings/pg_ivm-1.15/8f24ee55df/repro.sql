-- LEFT JOIN with a self join lacks a row after DELETE (three tables; the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int);
INSERT INTO t1 VALUES (2), (1);
INSERT INTO t2 VALUES (2);
SELECT pgivm.create_immv('v1', 'SELECT r1.a, t2.a AS c1 FROM t2 LEFT JOIN t1 AS r1 ON r1.a = t2.a CROSS JOIN t1 AS r2');

DELETE FROM t1 WHERE a = 2;

CREATE TEMP TABLE expected_rows AS SELECT r1.a, t2.a AS c1 FROM t2 LEFT JOIN t1 AS r1 ON r1.a = t2.a CROSS JOIN t1 AS r2;
CREATE TEMP TABLE actual_rows AS SELECT a, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
