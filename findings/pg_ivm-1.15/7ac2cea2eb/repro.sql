-- LEFT JOIN with JOIN USING and a self join lacks a row after DELETE (three tables; the key dropped or moved)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int, c int);
INSERT INTO t1 VALUES (2);
INSERT INTO t2 VALUES (9, 7), (2, 7);
SELECT pgivm.create_immv('v1', 'SELECT r2.b, t1.a FROM t2 AS r1 JOIN (t2 AS r2 LEFT JOIN t1 ON r2.b = t1.a) USING (c)');

DELETE FROM t1;

CREATE TEMP TABLE expected_rows AS SELECT r2.b, t1.a FROM t2 AS r1 JOIN (t2 AS r2 LEFT JOIN t1 ON r2.b = t1.a) USING (c);
CREATE TEMP TABLE actual_rows AS SELECT b, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
