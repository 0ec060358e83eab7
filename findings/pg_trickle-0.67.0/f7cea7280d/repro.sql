-- A join has a row too many after INSERT (three tables; an unqualified column)
-- Run it in an empty database: psql -X -v ON_ERROR_STOP=1 -f repro.sql
\set ON_ERROR_STOP on
CREATE EXTENSION IF NOT EXISTS pg_trickle;

CREATE TABLE t1 (a int);
CREATE TABLE t2 (b int);
CREATE TABLE t3 (c int);
CREATE TABLE t4 (d int);
CREATE TABLE t5 (e int);
CREATE TABLE t6 (f int);
INSERT INTO t2 VALUES (7);
INSERT INTO t3 VALUES (5);
INSERT INTO t4 VALUES (2);
SELECT pgtrickle.create_stream_table(name => 'v1', schedule => '24h', refresh_mode => 'DIFFERENTIAL',
    query => 'SELECT t2.b, t3.c, t6.f, t4.d, t5.e, a FROM t2, t3, t6, t4, t5, t1');

INSERT INTO t5 VALUES (7);
INSERT INTO t1 VALUES (4);
INSERT INTO t6 VALUES (1);
SELECT pgtrickle.refresh_stream_table('v1');

CREATE TEMP TABLE expected_rows AS SELECT t2.b, t3.c, t6.f, t4.d, t5.e, a FROM t2, t3, t6, t4, t5, t1;
CREATE TEMP TABLE actual_rows AS SELECT b, c, f, d, e, a FROM v1;
\echo Expected:
TABLE expected_rows;
\echo Actual:
TABLE actual_rows;
DO $$ BEGIN IF EXISTS (TABLE expected_rows EXCEPT ALL TABLE actual_rows)
    OR EXISTS (TABLE actual_rows EXCEPT ALL TABLE expected_rows) THEN RAISE 'v1 has wrong rows'; END IF; END $$;
