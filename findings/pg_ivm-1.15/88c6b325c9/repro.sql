-- DISTINCT with LEFT JOIN lacks a row after DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4), (1);
INSERT INTO t3 VALUES (6, 4);
SELECT pgivm.create_immv('v1', 'SELECT DISTINCT t1.a, t3.d FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.d)');

DELETE FROM t1;
DELETE FROM t2 WHERE b = 4;

CREATE TEMP TABLE expected_rows AS SELECT DISTINCT t1.a, t3.d FROM t2 CROSS JOIN (t3 LEFT JOIN t1 ON t1.a = t3.d);
CREATE TEMP TABLE actual_rows AS SELECT a, d FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
