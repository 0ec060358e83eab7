-- A join with EXISTS and a derived table has a row too many after INSERT (the key dropped or moved; an unqualified column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b text, c int);
CREATE TABLE t3 (d int);
INSERT INTO t2 VALUES ('31', -1);
INSERT INTO t3 VALUES (1);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT b FROM (SELECT b FROM t2 WHERE c > 0 AND EXISTS(SELECT 1 FROM t3)) AS r1 CROSS JOIN t1');

INSERT INTO t1 VALUES (7);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT b FROM (SELECT b FROM t2 WHERE c > 0 AND EXISTS(SELECT 1 FROM t3)) AS r1 CROSS JOIN t1;
CREATE TEMP TABLE actual_rows AS SELECT b FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
