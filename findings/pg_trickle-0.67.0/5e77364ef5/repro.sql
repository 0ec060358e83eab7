-- LEFT JOIN with a derived table has a row too many after DELETE and INSERT (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY);
CREATE TABLE t2 (b int PRIMARY KEY);
INSERT INTO t2 VALUES (7);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r1.a, t2.b, r3.a AS c1 FROM t1 AS r1 LEFT JOIN t2 ON TRUE CROSS JOIN (SELECT r2.a FROM t1 AS r2) AS r3');

DELETE FROM t2;
INSERT INTO t1 VALUES (0);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r1.a, t2.b, r3.a AS c1 FROM t1 AS r1 LEFT JOIN t2 ON TRUE CROSS JOIN (SELECT r2.a FROM t1 AS r2) AS r3;
CREATE TEMP TABLE actual_rows AS SELECT a, b, c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
