-- GROUP BY with LATERAL and a derived table has a row too many after DELETE
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
CREATE TABLE t2 (d int PRIMARY KEY);
INSERT INTO t1 VALUES (3, 1, 1);
INSERT INTO t2 VALUES (5), (3);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT r2.c FROM (SELECT t1.a, r1.d, t1.c FROM t1 CROSS JOIN LATERAL (SELECT t2.d FROM t2) AS r1) AS r2 GROUP BY r2.c');

DELETE FROM t1;
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT r2.c FROM (SELECT t1.a, r1.d, t1.c FROM t1 CROSS JOIN LATERAL (SELECT t2.d FROM t2) AS r1) AS r2 GROUP BY r2.c;
CREATE TEMP TABLE actual_rows AS SELECT c FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
