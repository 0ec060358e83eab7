-- COUNT gives 2, not 1, after INSERT, with a self join (three tables)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
CREATE TABLE t5 (e int);
CREATE TABLE t6 (f int);
INSERT INTO t1 VALUES (1);
INSERT INTO t2 VALUES (5);
INSERT INTO t3 VALUES (-2);
INSERT INTO t4 VALUES (2);
INSERT INTO t5 VALUES (6);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT count(*) AS c1 FROM t4, t5, t6 AS r1, t3, t2, t1, t6 AS r2');

INSERT INTO t6 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT count(*) AS c1 FROM t4, t5, t6 AS r1, t3, t2, t1, t6 AS r2;
CREATE TEMP TABLE actual_rows AS SELECT c1 FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
