-- LEFT JOIN with a self join has a row too many after INSERT (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_ivm;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (a int, b int);
CREATE TABLE t3 (c int, d int);
INSERT INTO t2 VALUES (-4, 3);
INSERT INTO t3 VALUES (1, 2);
SELECT pgivm.create_immv('v1', 'SELECT t1.a, r1.c, r2.d, t2.a AS c1 FROM t3 AS r1 LEFT JOIN t3 AS r2 ON r1.c = r2.d, (t2 LEFT JOIN t1 ON t2.a = t1.a) WHERE t2.b = t2.b');

INSERT INTO t1 VALUES (-4);

CREATE TEMP TABLE expected_rows AS SELECT t1.a, r1.c, r2.d, t2.a AS c1 FROM t3 AS r1 LEFT JOIN t3 AS r2 ON r1.c = r2.d, (t2 LEFT JOIN t1 ON t2.a = t1.a) WHERE t2.b = t2.b;
CREATE TEMP TABLE actual_rows AS SELECT a, c, d, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
