-- LEFT JOIN with a self join has a row too many after DELETE (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
CREATE TABLE t3 (c int PRIMARY KEY, d int, e int);
INSERT INTO t1 VALUES (4);
INSERT INTO t2 VALUES (4);
INSERT INTO t3 VALUES (3, 1, 0), (5, 1, 0), (6, 0, 3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b, t1.a, r1.c, r2.c AS c1 FROM t2 CROSS JOIN t1 CROSS JOIN (t3 AS r1 LEFT JOIN t3 AS r2 ON r1.d = r2.e)');

DELETE FROM t3 WHERE d = 1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.b, t1.a, r1.c, r2.c AS c1 FROM t2 CROSS JOIN t1 CROSS JOIN (t3 AS r1 LEFT JOIN t3 AS r2 ON r1.d = r2.e);
CREATE TEMP TABLE actual_rows AS SELECT b, a, c, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
